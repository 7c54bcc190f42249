target_sources(rpd_core PRIVATE
  automatic_threshold.cpp distribution.cpp evidence.cpp far_values.cpp fit_settings.cpp fitter.cpp number_text.cpp
  placement.cpp reasons.cpp roc.cpp straightening.cpp suggestions.cpp sweeps.cpp thresholds.cpp training_choice.cpp
  trim.cpp)
add_subdirectory(study)
