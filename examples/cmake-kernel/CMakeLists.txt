# One kernel in a CMake project. gharial-gen must be on the path.
#
#     cmake -B build && cmake --build build && ctest --test-dir build
cmake_minimum_required(VERSION 3.18)
project(one_kernel C ASM)

find_program(GHARIAL_GEN gharial-gen REQUIRED)
if(WIN32)
  set(format coff)
elseif(APPLE)
  set(format macho)
else()
  set(format elf)
endif()

set(stem "${CMAKE_CURRENT_BINARY_DIR}/gf254_mul")
add_custom_command(
  OUTPUT "${stem}.S" "${stem}.h" "${stem}_ref.c" "${stem}_test.c"
  COMMAND "${GHARIAL_GEN}" --target haswell --kernel gf254_mul --prefix mine_ --dialect gas
          --format ${format} --hidden --force --out "${CMAKE_CURRENT_BINARY_DIR}"
  DEPENDS "${GHARIAL_GEN}")

add_library(mine STATIC "${stem}.S" "${stem}_ref.c")
target_include_directories(mine PUBLIC "${CMAKE_CURRENT_BINARY_DIR}")

enable_testing()
add_executable(self_test "${stem}_test.c")
target_link_libraries(self_test mine)
add_test(NAME gf254_mul COMMAND self_test)
