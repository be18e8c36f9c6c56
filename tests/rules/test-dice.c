/* The dice parser, the distribution of rolls, and the levels of success. */

#include "model/messages-dice.h"

#include <string.h>

static AffrayDice
parse_valid (const char *text)
{
  AffrayDice dice;

  g_assert_cmpint (affray_dice_parse (text, &dice).refusal, ==, AFFRAY_DICE_REFUSAL_NONE);
  return dice;
}

static void
test_valid_expressions (void)
{
  static const struct
  {
    const char *text;
    int minimum, maximum;
  } cases[] = {
    { "7", 7, 7 },
    { "1D8+1+1D4", 3, 13 },
    { " 2d6 + 3 ", 5, 15 },
    { "d%", 1, 100 },
    { "D20", 1, 20 },
    { "4d6KH3", 3, 18 },
    { "2d20kl", 1, 20 },
    { "1D6-1D4", -3, 5 },
    { "1D6\u00a0− 1", 0, 5 },
    { "1d6–1", 0, 5 },
    { "100d1000", 100, 100'000 },
    { "99999", 99999, 99999 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      AffrayDice dice = parse_valid (cases[i].text);

      g_assert_cmpint (affray_dice_get_minimum (&dice), ==, cases[i].minimum);
      g_assert_cmpint (affray_dice_get_maximum (&dice), ==, cases[i].maximum);
      g_assert_true (affray_dice_is_constant (&dice) == (cases[i].minimum == cases[i].maximum));
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *text;
    const char *expected;
  } cases[] = {
    { "", "must come next" },
    { "1d6+", "must come next" },
    { "1d6+db", "“db” is not a number" },
    { "1d6*2", "“*2” cannot follow" },
    { "1d6 1d4", "“1d4” cannot follow" },
    { "1.5", "“.5” cannot follow" },
    { "3+2d", "“2d” needs a number of sides" },
    { "0d6", "1 to 100 dice" },
    { "60d6+41d6", "1 to 100 dice" },
    { "4294967297d6", "1 to 100 dice" },
    { "1d0", "1 to 1000 sides" },
    { "1d1001", "1 to 1000 sides" },
    { "2d6kh3", "“2d6kh3” must keep" },
    { "2d6kl0", "“2d6kl0” must keep" },
    { "100000", "at most 99999" },
    { "1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1", "at most 20 parts" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      AffrayDice dice;
      g_autofree char *message =
          affray_describe_dice_refusal (cases[i].text, affray_dice_parse (cases[i].text, &dice));

      if (strstr (message, cases[i].expected) == nullptr)
        g_test_fail_printf ("“%s” is refused with: %s", cases[i].text, message);
    }
}

/* Compares the totals of @text with @weights, which start at its minimum, by Pearson's test. */
static void
assert_distribution (const char *text, const int weights[], int n_weights, double critical_value)
{
  constexpr int roll_count = 50'000;
  g_autoptr (GRand) generator = g_rand_new_with_seed (19);
  g_autofree int *counts = g_new0 (int, n_weights);
  AffrayDice dice = parse_valid (text);
  double weight_sum = 0, chi_squared = 0;

  for (int i = 0; i < roll_count; i++)
    {
      int index = affray_dice_roll (&dice, generator) - affray_dice_get_minimum (&dice);

      g_assert_true (index >= 0 && index < n_weights);
      counts[index]++;
    }

  for (int i = 0; i < n_weights; i++)
    weight_sum += weights[i];
  for (int i = 0; i < n_weights; i++)
    {
      double expected = roll_count * weights[i] / weight_sum;

      chi_squared += (counts[i] - expected) * (counts[i] - expected) / expected;
    }

  g_assert_cmpfloat (chi_squared, <, critical_value);
}

/* The critical values are those for p = 0.001. */
static void
test_distribution (void)
{
  assert_distribution ("1d6+2", (int[]){ 1, 1, 1, 1, 1, 1 }, 6, 20.52);
  assert_distribution ("2d6", (int[]){ 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1 }, 11, 29.59);
  assert_distribution ("1d6-1d4", (int[]){ 1, 2, 3, 4, 4, 4, 3, 2, 1 }, 9, 26.12);
  assert_distribution ("2d6kh", (int[]){ 1, 3, 5, 7, 9, 11 }, 6, 20.52);
  assert_distribution ("2d6kl", (int[]){ 11, 9, 7, 5, 3, 1 }, 6, 20.52);
  assert_distribution ("3d6kh2", (int[]){ 1, 3, 7, 12, 19, 27, 34, 36, 34, 27, 16 }, 11, 29.59);
}

static void
test_success_levels (void)
{
  /* The chance, then the highest roll of each level but the fumble. */
  static const int cases[][5] = {
    { 0, 1, 1, 5, 95 },    { 30, 2, 6, 30, 96 },   { 50, 3, 10, 50, 97 },
    { 73, 4, 15, 73, 99 }, { 100, 5, 20, 95, 99 }, { 500, 25, 95, 95, 99 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int roll = 1; roll <= 100; roll++)
      {
        int expected = 0;

        while (expected < AFFRAY_SUCCESS_LEVEL_FUMBLE && roll > cases[i][expected + 1])
          expected++;
        g_assert_cmpint (affray_dice_get_success_level (cases[i][0], roll), ==, expected);
      }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/dice/valid-expressions", test_valid_expressions);
  g_test_add_func ("/dice/refusals", test_refusals);
  g_test_add_func ("/dice/distribution", test_distribution);
  g_test_add_func ("/dice/success-levels", test_success_levels);

  return g_test_run ();
}
