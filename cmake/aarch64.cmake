# The toolchain of the aarch64 preset: Debian's cross compiler, the arm64 libraries that scripts/test unpacks, and
# qemu-user to run the tests. Libraries that are only headers come from the system.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
cmake_path(SET libraries NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../build/fetched/aarch64/usr)
list(APPEND CMAKE_PREFIX_PATH ${libraries})
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L /usr/aarch64-linux-gnu)
