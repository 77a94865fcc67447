# Only MPI's C interface is used.
set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI COMPONENTS CXX)
if(NOT MPI_CXX_FOUND)
  message(STATUS "unriddle-mpi is left out, as MPI was not found")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(unriddle-mpi ${sources})
target_link_libraries(unriddle-mpi PRIVATE unriddle_cli MPI::MPI_CXX)
