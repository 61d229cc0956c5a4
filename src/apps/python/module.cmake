# sortie._engine, the compiled part of the Python package. pyproject.toml builds it.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 REQUIRED)
sortie_module(python HOT apps/python USES sortie_lab sortie_report pybind11::module)
Python_add_library(_engine MODULE WITH_SOABI "${SORTIE_NO_SOURCE}")
target_link_libraries(_engine PRIVATE sortie_python Threads::Threads)
install(TARGETS _engine DESTINATION sortie)
