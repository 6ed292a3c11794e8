#include <gtest/gtest.h>

#include <numeric>

#include "machine/array.hpp"
#include "machine/pipeline.hpp"
#include "machine/prefault.hpp"

namespace sagui::machine {
namespace {

// From the heap, through the first mapped block, to several huge pages.
constexpr std::size_t many = 3 * system::huge_page / sizeof(std::uint64_t);

// The first two names hold "Thread" only so that the preset which builds system_plain.cpp runs them.
TEST(ArrayOnOneThread, KeepsItsElementsAsItGrows) {
  std::vector<std::uint64_t> expected(2 * many);
  std::iota(expected.begin(), expected.end(), 7);
  Array<std::uint64_t> array;
  for (std::size_t index = 0; index < many; ++index) array.push_back(expected[index]);
  array.append(std::span{expected}.subspan(many));
  EXPECT_TRUE(std::ranges::equal(array, expected));
}

TEST(ArrayOnOneThread, ZerosAreZeroInMemoryThatWasUsedBefore) {
  for (const std::size_t size : {std::size_t{0}, std::size_t{100}, many / 13, many / 12, many}) {
    for (int round = 0; round < 2; ++round) {
      auto array = Array<std::uint64_t>::zeros(size);
      ASSERT_EQ(array.size(), size);
      EXPECT_EQ(std::ranges::count(array, 0U), size);
      std::ranges::fill(array, UINT64_MAX);
    }
  }
}

TEST(Array, DestroysEachElementOnceHoweverItIsMoved) {
  const auto shared = std::make_shared<int>();
  Array<std::shared_ptr<int>> first;
  for (int count = 0; count < 100; ++count) first.push_back(shared);
  Array<std::shared_ptr<int>> second{std::move(first)};
  EXPECT_EQ(second.size(), 100U);
  EXPECT_EQ(shared.use_count(), 101);
  first = {};
  EXPECT_EQ(shared.use_count(), 101);
  second = {};
  EXPECT_EQ(shared.use_count(), 1);
}

TEST(Prefault, ItsThreadChangesNoByteOfBlocksThatAreWrittenMovedOrFreed) {
  std::vector<std::uint64_t> expected(2 * many);
  std::iota(expected.begin(), expected.end(), 1);
  Array<std::uint64_t> written;
  written.append(expected);
  Array<std::uint64_t> growing;
  growing.reserve_more(many);
  auto freed = Array<std::uint64_t>::zeros(many);
  {
    const Prefault prefault{written.block(), growing.block(), freed.block()};
    freed = {};
    for (const std::uint64_t value : expected) growing.push_back(value);
  }
  EXPECT_TRUE(std::ranges::equal(written, expected));
  EXPECT_TRUE(std::ranges::equal(growing, expected));
}

template <std::size_t lag>
std::string calls_for(std::size_t count) {
  std::string calls;
  const auto stage = [&calls](char name) {
    return [&calls, name](std::size_t index) { calls += name + std::to_string(index) + ' '; };
  };
  pipeline<lag>(count, stage('a'), stage('b'), stage('c'));
  return calls;
}

TEST(Pipeline, EachStageRunsItsLagBehindTheOneBefore) {
  EXPECT_EQ(calls_for<0>(2), "a0 b0 c0 a1 b1 c1 ");
  EXPECT_EQ(calls_for<1>(3), "a0 a1 b0 a2 b1 c0 b2 c1 c2 ");
  EXPECT_EQ(calls_for<2>(4), "a0 a1 a2 b0 a3 b1 b2 c0 b3 c1 c2 c3 ");
  EXPECT_EQ(calls_for<16>(2), "a0 a1 b0 b1 c0 c1 ");
  EXPECT_EQ(calls_for<16>(0), "");
}

template <std::size_t lag>
void expect_ring_to_last() {
  Ring<std::size_t, lag> ring{};
  const auto idle = [](std::size_t) {};
  pipeline<lag>(
      200, [&ring](std::size_t index) { ring[index] = index; }, idle, idle,
      [&ring](std::size_t index) { EXPECT_EQ(ring[index], index) << lag; });
}

TEST(Pipeline, ARingKeepsAValueUntilTheFourthStage) {
  expect_ring_to_last<0>();
  expect_ring_to_last<1>();
  expect_ring_to_last<3>();
  expect_ring_to_last<16>();
}

}  // namespace
}  // namespace sagui::machine
