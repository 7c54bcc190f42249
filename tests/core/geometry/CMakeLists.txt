rpd_add_test(geometry)
rpd_add_test(hard_hulls)
