/* Tunes WEIGHTS in gofish/players/expert.py by policy gradient, and prints them.
 *
 *     cc -O3 benchmarks/tune_expert.c -lm -o tune && ./tune
 *
 * It takes millions of games, so this plays a bare model of the two-seat practice game against
 * "memory", with its own shuffles. benchmarks/expert.py measures the result in the real engine.
 */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { EXPERT, MEMORY, OVER, RANKS = 13, KINDS = 6, TERMS = 9, SIGNS = 32 };
enum { ROUNDS = 8000, GAMES = 500, WEIGHTS = KINDS * TERMS + SIGNS };

typedef struct {
  int held[2][RANKS], known[2][RANKS], cards[2], books[2], deck[52], stock, turn;
  int sure_miss[RANKS];                /* as memory sees it */
  int draws, lacked_at[RANKS];         /* these and `unexplained` are as in hunches.py */
  float unexplained[52];
} Game;

typedef struct {
  int asks, chosen, rank[RANKS], kind[RANKS];
  float terms[RANKS][TERMS], chance[RANKS], signs[SIGNS];
} Move;

/* The expert's weights, and after them a critic's, which guesses the result from `signs`. */
static float weights[WEIGHTS], slope[WEIGHTS];
static float *const critic = weights + KINDS * TERMS, *const critic_slope = slope + KINDS * TERMS;

static double uniform(void) {
  static uint64_t state = 88172645463325252u;
  state ^= state << 13, state ^= state >> 7, state ^= state << 17;
  return (state >> 11) * 0x1p-53;
}

static float places(const Game *game, int since) {
  float sum = 0;
  while (since < game->draws) sum += game->unexplained[since++];
  return sum;
}

static void explain(Game *game, int rank, int cards) {
  for (; cards > 0; cards--) {
    int since = places(game, game->lacked_at[rank]) > .999f ? game->lacked_at[rank] : 0;
    float rest = 1 - 1 / fmaxf(1, places(game, since));
    while (since < game->draws) game->unexplained[since++] *= rest;
  }
}

static void take(Game *game, int seat, int rank, int count, int seen) {
  game->held[seat][rank] += count, game->cards[seat] += count;
  int book = game->held[seat][rank] == 4;
  if (seen || book) game->known[seat][rank] += count;
  else if (seat == MEMORY) game->unexplained[game->draws++] = 1;
  if (!seen && seat == EXPERT) memset(game->sure_miss, 0, sizeof game->sure_miss);
  if (book) {
    if (seat == MEMORY) explain(game, rank, 4 - game->known[MEMORY][rank]);
    game->held[seat][rank] = game->known[seat][rank] = 0;
    game->cards[seat] -= 4, game->books[seat]++;
  }
}

static void start_turn(Game *game, int seat) {
  if (!game->cards[seat] && game->stock) take(game, seat, game->deck[--game->stock], 1, 0);
  game->turn = game->cards[seat] ? seat : OVER;
}

static Game deal(int first) {
  Game game = {.stock = 52};
  for (int i = 0; i < 52; i++) {
    int j = uniform() * (i + 1);
    game.deck[i] = game.deck[j], game.deck[j] = i / 4;
  }
  for (int i = 0; i < 14; i++) take(&game, i % 2, game.deck[--game.stock], 1, 0);
  start_turn(&game, first);
  return game;
}

static void ask(Game *game, int rank) {
  int seat = game->turn, other = !seat, caught = game->held[other][rank];
  explain(game, rank, seat == MEMORY ? !game->known[seat][rank] : caught - game->known[other][rank]);
  if (seat == MEMORY) game->sure_miss[rank] = 1;
  else game->lacked_at[rank] = game->draws;
  if (!game->known[seat][rank]) game->known[seat][rank] = 1;
  game->held[other][rank] = game->known[other][rank] = 0;
  game->cards[other] -= caught;
  if (!caught && seat == MEMORY) /* it would have taken a sure catch, so it has none */
    for (int r = 0; r < RANKS; r++)
      if (game->known[EXPERT][r]) game->lacked_at[r] = game->draws;
  int got = caught ? rank : game->deck[--game->stock];
  take(game, seat, got, caught ? caught : 1, got == rank);
  start_turn(game, got == rank ? seat : other);
}

static int sure_catch(const Game *game) {
  for (int r = 0; r < RANKS; r++)
    if (game->held[game->turn][r] && (game->known[!game->turn][r] || !game->stock)) return r;
  return -1;
}

static int memory_guess(const Game *game) {
  int ranks[RANKS], count = 0;
  for (int any = 0; !count; any++)
    for (int r = 0; r < RANKS; r++)
      if (game->held[MEMORY][r] && (any || !game->sure_miss[r])) ranks[count++] = r;
  return ranks[(int)(uniform() * count)];
}

/* The terms must stay the same as those of `_practice_scores` in expert.py. */
static void look(const Game *game, Move *move) {
  float unknown = game->cards[MEMORY], theirs = 0, told = 0, stock = game->stock / 38.f;
  memset(move->signs, 0, sizeof move->signs);
  for (int r = 0; r < RANKS; r++) {
    unknown -= game->known[MEMORY][r];
    theirs += game->known[MEMORY][r] > 0, told += game->known[EXPERT][r] > 0;
    if (game->known[MEMORY][r]) move->signs[5 + game->known[MEMORY][r]]++;
  }
  move->asks = 0;
  for (int r = 0; r < RANKS; r++) {
    int held = game->held[EXPERT][r], a = move->asks;
    if (!held) continue;
    float could = places(game, game->lacked_at[r]), miss = 1;
    for (int left = 4 - held; left; left--) miss *= game->stock / (could + game->stock);
    float catch = 1 - miss, lucky = miss * fminf(1, (4.f - held) / game->stock);
    float terms[] = {1, catch, lucky, stock, catch * stock, !could, unknown / 4, theirs / 4, told / 4};
    memcpy(move->terms[a], terms, sizeof terms);
    move->rank[a] = r, move->kind[a] = 2 * (held - 1) + (game->known[EXPERT][r] > 0);
    move->signs[move->kind[a]]++, move->signs[9 + move->kind[a]] += catch;
    move->asks++;
  }
  float *signs = move->signs + 15, late = 1 / (1 + game->stock / 4.f);
  signs[0] = 1, signs[1] = game->books[EXPERT], signs[2] = game->books[MEMORY];
  signs[3] = stock, signs[4] = unknown / 4, signs[5] = game->stock % 2 ? late : -late;
  signs[6] = signs[5] * (RANKS - signs[1] - signs[2]) / 3;
  if (game->stock < 10) signs[7 + game->stock] = 1;
}

static float dot(const float *a, const float *b, int count) {
  float sum = 0;
  while (count--) sum += a[count] * b[count];
  return sum;
}

/* While it learns, the expert picks each ask with a chance that grows with its score. */
static int expert_guess(const Game *game, Move *move) {
  look(game, move);
  float best = -INFINITY, total = 0, *chance = move->chance;
  for (int a = 0; a < move->asks; a++)
    best = fmaxf(best, chance[a] = dot(move->terms[a], weights + move->kind[a] * TERMS, TERMS));
  for (int a = 0; a < move->asks; a++) total += chance[a] = expf(chance[a] - best);
  for (int a = 0; a < move->asks; a++) chance[a] /= total;
  float dart = uniform();
  for (move->chosen = 0; move->chosen < move->asks - 1; move->chosen++)
    if ((dart -= chance[move->chosen]) < 0) break;
  return move->rank[move->chosen];
}

/* Plays one game, and leans towards each ask that turned out better than the critic expected. */
static void practise(int first) {
  static Move moves[52];
  int count = 0;
  Game game = deal(first);
  while (game.turn != OVER) {
    int rank = sure_catch(&game);
    if (rank < 0) rank = game.turn == MEMORY ? memory_guess(&game) : expert_guess(&game, moves + count++);
    ask(&game, rank);
  }
  float result = (game.books[EXPERT] > 6) - .5f + (game.books[EXPERT] - 6.5f) / 10;
  while (count--) {
    Move *move = moves + count;
    float expected = dot(move->signs, critic, SIGNS), surprise = result - expected;
    for (int i = 0; i < SIGNS; i++) critic_slope[i] += surprise * move->signs[i];
    for (int a = 0; a < move->asks; a++)
      for (int i = 0; i < TERMS; i++)
        slope[move->kind[a] * TERMS + i] +=
            surprise * ((a == move->chosen) - move->chance[a]) * move->terms[a][i];
    result -= .2f * surprise;
  }
}

int main(void) {
  static float mean[WEIGHTS], square[WEIGHTS]; /* Adam */
  for (int round = 0; round < ROUNDS; round++) {
    memset(slope, 0, sizeof slope);
    for (int game = 0; game < GAMES; game++) practise(game % 2);
    for (int i = 0; i < WEIGHTS; i++) {
      float rate = (i < KINDS * TERMS ? .04f : .002f) * (1 - (float)round / ROUNDS);
      mean[i] += .1f * (slope[i] - mean[i]), square[i] += .01f * (slope[i] * slope[i] - square[i]);
      weights[i] += rate * mean[i] / (sqrtf(square[i]) + 1e-6f);
    }
  }
  for (int kind = 0; kind < KINDS; kind++) {
    printf("    (%d, %s ", kind / 2 + 1, kind % 2 ? "True): " : "False):");
    for (int i = 0; i < TERMS; i++) printf("%s%6.2f", i ? ", " : "(", weights[kind * TERMS + i]);
    puts("),");
  }
}
