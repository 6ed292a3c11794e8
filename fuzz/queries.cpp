// Any bytes, as any kind of query: the vector kernels, fed in pieces of any size, must give the same notes,
// answers and error as the general reader fed all at once.
#include <cstdint>
#include <cstdlib>
#include <string>

#include "../tests/spiral/conversation.hpp"

using namespace sagui;
using namespace sagui::spiral;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  const unsigned choice = data[0];
  QueryOptions options{
      .query = static_cast<Query>(choice & 3),
      .spiral = {.first = static_cast<Direction>(choice >> 2 & 3), .clockwise = (choice & 16) != 0},
      .instruction_set = InstructionSet::portable};
  if ((choice & 32) != 0) options.spiral.center = {INT64_MAX - 9, -7};
  if ((choice & 64) != 0) options.spiral.start = (choice & 128) != 0 ? Integer{-5} : Integer{UINT64_MAX - 99};

  // The kernels join in once a read is long, and take only lines of a shape that they have met: so a long
  // comment comes first, and the lines come again with other digits and letters.
  const std::string comment = std::string(600, '#') + '\n';
  // A header is hard to find by chance, so one with other columns comes first in half of the runs.
  std::string header = (data[1] & 1) != 0 ? "id,y,P,x,SZ,col,row\n" : "";
  std::ranges::replace(header, ',', ",;\t "[data[1] >> 6]);
  const std::string lines(data + 2, data + size);
  std::string again = lines;
  for (char& byte : again) {
    if (byte >= '0' && byte <= '9') byte = static_cast<char>('0' + (byte - '0' + (data[1] & 6)) % 10);
    if (byte >= 'a' && byte <= 'y') byte = static_cast<char>(byte + (data[1] >> 3 & 1));
  }
  const std::string input = header + comment + lines + '\n' + again;

  const std::string expected = test::conversation(input, options);
  options.instruction_set = supported_instruction_set();
  std::size_t reads = 0;
  const auto read_size = [&] {
    return reads++ == 0 ? header.size() + comment.size() : 1 + reads * data[1] % 251;
  };
  if (test::conversation(input, options) != expected ||
      test::conversation(input, options, read_size) != expected) {
    std::abort();
  }
  return 0;
}
