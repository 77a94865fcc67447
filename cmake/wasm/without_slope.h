/* cairo 1.16 passes a curve's points, each with its slope, to functions that take no slope. Processors let
 * that pass, but WebAssembly checks the type of every call. So print.cmake turns those casts into this
 * adapter. Curves are never flattened within one another, and there is one thread. */
static int (*slopeless_function)(void* closure, const void* point);

static inline int drop_slope(void* closure, const void* point, const void* slope) {
  return slopeless_function(closure, point);
}

#define WITHOUT_SLOPE(function) (slopeless_function = (void*)(function), (void*)drop_slope)
