"""How well the product and its peers find what is wrong in real data."""
