// Products in 8-bit integers, for CPUs that have no instruction for their dot product.
//
// Sums stay in 16 bits for a whole block, which halves the multiplications. They cannot overflow:
// the values that meet in a lane have a norm of at most NORM on each side (Cauchy-Schwarz).

#include <immintrin.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <vector>

constexpr int BLOCK = 128, ROWS = 6, COLUMNS = 16, ZERO_POINT = 128;
constexpr float NORM = 176;  // Rounding adds up to 4, and 180 * 180 fits.
constexpr float LARGEST_INPUT = 127, LARGEST_WEIGHT = 64;  // So no pair of products saturates.

struct Inputs {
    uint8_t values[ROWS][BLOCK];
    float scales[ROWS];
};

// Each vector holds half of the columns: for each, four weights, two sums or one scale.
struct Weights {
    __v32qs values[BLOCK / 4][2];
    __v16hi starts[2];  // These cancel the inputs' zero point.
    __m256 scales[2];
};

// A Hadamard transform, as in `products.rotate`.
static void rotate(const float* from, float* to) {
    __m256 parts[BLOCK / 8];
    for (int at = 0; at < BLOCK / 8; at++) {
        __m256 x = _mm256_loadu_ps(from + 8 * at) * (1 / std::sqrt(float(BLOCK)));
        x = x * __m256{1, -1, 1, -1, 1, -1, 1, -1} + _mm256_permute_ps(x, 0xB1);
        x = x * __m256{1, 1, -1, -1, 1, 1, -1, -1} + _mm256_permute_ps(x, 0x4E);
        parts[at] = x * __m256{1, 1, 1, 1, -1, -1, -1, -1} + _mm256_permute2f128_ps(x, x, 1);
    }
    for (int span = 1; span < BLOCK / 8; span *= 2)
        for (int at = 0; at < BLOCK / 8; at++)
            if (!(at & span)) {
                __m256 first = parts[at], second = parts[at + span];
                parts[at] = first + second, parts[at + span] = first - second;
            }
    for (int at = 0; at < BLOCK / 8; at++) _mm256_storeu_ps(to + 8 * at, parts[at]);
}

// Rounds a rotated block to integers within `largest`, and gives their scale.
static float to_integers(const float* block, float largest, int* integers) {
    float values[BLOCK], peak = 1e-30f;
    rotate(block, values);
    __m256 squares = {};
    for (int at = 0; at < BLOCK; at += 8)
        squares += _mm256_loadu_ps(values + at) * _mm256_loadu_ps(values + at);
    squares = _mm256_hadd_ps(squares, squares);
    for (float value : values) peak = std::max(peak, std::abs(value));
    float lane = std::max(squares[0] + squares[4], squares[1] + squares[5]);
    float scale = std::max(std::sqrt(lane) / NORM, peak / largest);
    for (int at = 0; at < BLOCK; at++) integers[at] = int(std::rint(values[at] * (1 / scale)));
    return scale;
}

static void accumulate(__v16hi& sums, __m256i inputs, __v32qs weights) {
    __v16hi next = sums + __v16hi(_mm256_maddubs_epi16(inputs, __m256i(weights)));
    asm volatile("" : "+x"(next));  // Or GCC reorders the products, and runs out of registers.
    sums = next;
}

static __m256 widen(__v16hi sums) {
    return _mm256_cvtepi32_ps(_mm256_madd_epi16(__m256i(sums), _mm256_set1_epi16(1)));
}

// Loops over rows are unrolled so that the sums stay in registers.
static void multiply_tile(const Inputs* inputs, const Weights* weights, long blocks, float* outputs,
                          long stride) {
    __m256 totals[ROWS][2] = {};
    for (; blocks--; inputs++, weights++) {
        __v16hi left[ROWS], right[ROWS];
#pragma GCC unroll 6
        for (int row = 0; row < ROWS; row++)
            left[row] = weights->starts[0], right[row] = weights->starts[1];
#pragma GCC unroll 4
        for (int at = 0; at < BLOCK / 4; at++)
#pragma GCC unroll 6
            for (int row = 0; row < ROWS; row++) {
                auto four = __m256i(_mm256_broadcast_ss((const float*)inputs->values[row] + at));
                accumulate(left[row], four, weights->values[at][0]);
                accumulate(right[row], four, weights->values[at][1]);
            }
#pragma GCC unroll 6
        for (int row = 0; row < ROWS; row++) {
            totals[row][0] += widen(left[row]) * (weights->scales[0] * inputs->scales[row]);
            totals[row][1] += widen(right[row]) * (weights->scales[1] * inputs->scales[row]);
        }
    }
    for (int row = 0; row < ROWS; row++)
        std::memcpy(outputs + row * stride, totals[row], sizeof totals[row]);
}

extern "C" long packed_size(long columns, long depth) {
    return columns / COLUMNS * (depth / BLOCK) * sizeof(Weights);
}

// `packed` must be zeroed. Sizes are multiples of COLUMNS and BLOCK.
extern "C" void pack(const float* matrix, long columns, long depth, Weights* packed) {
    int integers[BLOCK];
    for (long column = 0, blocks = depth / BLOCK; column < columns; column++)
        for (long block = 0; block < blocks; block++, matrix += BLOCK) {
            Weights& weights = packed[column / COLUMNS * blocks + block];
            int half = column / 8 % 2, place = column % 8;
            weights.scales[half][place] = to_integers(matrix, LARGEST_WEIGHT, integers);
            for (int at = 0; at < BLOCK; at++) {
                ((int8_t*)&weights.values[at / 4][half])[4 * place + at % 4] = integers[at];
                ((int16_t*)&weights.starts[half])[2 * place + at / 2 % 2] -= ZERO_POINT * integers[at];
            }
        }
}

// `outputs` has room for a multiple of ROWS rows.
extern "C" void multiply(const float* matrix, long rows, const Weights* packed, long columns,
                         long depth, float* outputs) {
    long blocks = depth / BLOCK, tiles = (rows + ROWS - 1) / ROWS;
    std::vector<Inputs> rounded(tiles * blocks);
    int integers[BLOCK];
    for (long row = 0; row < rows; row++)
        for (long block = 0; block < blocks; block++, matrix += BLOCK) {
            Inputs& inputs = rounded[row / ROWS * blocks + block];
            inputs.scales[row % ROWS] = to_integers(matrix, LARGEST_INPUT, integers);
            for (int at = 0; at < BLOCK; at++)
                inputs.values[row % ROWS][at] = integers[at] + ZERO_POINT;
        }
    for (long column = 0; column < columns; column += COLUMNS, packed += blocks)
        for (long tile = 0; tile < tiles; tile++)
            multiply_tile(&rounded[tile * blocks], packed, blocks,
                          outputs + tile * ROWS * columns + column, columns);
}
