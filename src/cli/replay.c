#include "config.h"

#include "cli/command.h"
#include "cli/position-json.h"
#include "model/diagram.h"
#include "model/messages-wounds.h"
#include "model/messages.h"
#include "storage/keywords.h"

#include <glib/gi18n.h>

#define INDENT "    "

typedef struct
{
  gboolean json;
  gboolean with_figures;
  gboolean should_continue;
  char *diagram; /* the last one printed */
} Replay;

/* Drops control characters, so that an untrusted file cannot send terminal escape sequences. */
static void
print_block (const char *indent, const char *text)
{
  g_autoptr (GString) block = g_string_new (indent);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      const char *start = p;

      while (g_ascii_isprint (*p) && p[1] != '\0')
        p++;
      g_string_append_len (block, start, p - start);

      gunichar c = g_utf8_get_char (p);

      if (c == '\n' && p[1] != '\0')
        g_string_append (g_string_append_c (block, '\n'), indent);
      else if (c == '\t' || !g_unichar_iscntrl (c))
        g_string_append_unichar (block, c);
    }

  if (text[0] != '\0')
    g_print ("%s\n", block->str);
}

static void
print_annotation (const AffrayAnnotation *annotation)
{
  for (guint beat = 0; beat < 2; beat++)
    print_block (INDENT "| ", affray_annotation_get_text (annotation, beat));
}

/* Prints nothing if the diagram is unchanged. */
static void
print_diagram (Replay *replay, const AffrayBattleState *state, const AffrayPosition *position)
{
  g_autofree char *old_diagram = replay->diagram;

  replay->diagram = affray_diagram_format (state, position);
  if (g_strcmp0 (old_diagram, replay->diagram) == 0)
    return;

  g_print ("\n");
  print_block (INDENT, replay->diagram);
  g_print ("\n");
}

static void
print_initial_state (Replay *replay, const AffrayBattleRecord *record,
                     const AffrayBattleState *state)
{
  print_block ("", record->title);
  g_print ("%s\n", affray_rule_set_id_get_label (record->rules.set));
  print_annotation (record->annotation);
  print_diagram (replay, state, nullptr);
}

static void
print_transition (Replay *replay, guint number, const AffrayTransition *transition)
{
  g_autofree char *secret_consequences = affray_describe_secret_consequences (transition);

  for (guint beat = 0; beat < affray_outcome_get_n_beats (&transition->outcome); beat++)
    {
      g_autofree char *description = affray_describe_beat (transition, beat);

      if (beat == 0)
        {
          /* The description of a note move is the annotation's text. */
          bool is_note = transition->move_record->move.kind == AFFRAY_MOVE_NOTE;

          g_print ("%-3u %s\n", number, is_note ? "" : description);
          print_annotation (transition->move_record->annotation);
        }
      else
        {
          print_block (INDENT, description);
        }

      print_diagram (replay, transition->after,
                     affray_outcome_get_position (&transition->outcome, beat));
    }

  print_block (INDENT, secret_consequences);
}

/* Returns: whether to continue the replay */
static bool
print_refusal (Replay *replay, const char *path, guint number, const AffrayBattleState *state,
               const AffrayMove *move, AffrayValidationResult validation)
{
  const char *reason = affray_refusal_keywords[validation.refusal];
  g_autofree char *description = affray_describe_refusal (state, move, validation);
  g_autofree char *message =
      g_strdup_printf (_ ("Move %1$u is refused (%2$s): %3$s"), number, reason, description);

  if (!replay->should_continue)
    affray_command_print_error (path, "%s", message);
  else if (replay->json)
    g_print ("{\"refused\": \"%s\"}\n", reason);
  else
    g_print ("%-3u %s\n", number, message);

  return replay->should_continue;
}

static AffrayExit
replay_record (Replay *replay, const char *path, const AffrayBattleRecord *record)
{
  g_autoptr (AffrayBattleState) state = affray_battle_state_new (record);

  if (replay->json)
    affray_battle_state_print_json (state, replay->with_figures);
  else
    print_initial_state (replay, record, state);

  for (guint i = 0; i < record->move_records->len; i++)
    {
      AffrayMoveRecord *move_record = record->move_records->pdata[i];
      AffrayValidationResult validation;
      g_autoptr (AffrayTransition) transition =
          affray_transition_new (state, move_record, &validation);

      if (transition == nullptr)
        {
          if (!print_refusal (replay, path, i + 1, state, &move_record->move, validation))
            return AFFRAY_EXIT_REFUSED;
          continue;
        }

      if (replay->json)
        affray_battle_state_print_json (transition->after, replay->with_figures);
      else
        print_transition (replay, i + 1, transition);

      affray_battle_state_unref (state);
      state = affray_battle_state_ref (transition->after);
    }

  if (!replay->json)
    {
      g_autofree char *turn = affray_describe_turn (state);

      print_block ("", turn);
    }

  return AFFRAY_EXIT_SUCCESS;
}

AffrayExit
affray_command_run_replay (const AffrayCommand *self, char **arguments)
{
  Replay replay = {};
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &replay.json, N_ ("Print each position as a line of JSON") },
    { "figures", 0, 0, G_OPTION_ARG_NONE, &replay.with_figures,
      N_ ("Print JSON, with each figure’s hit points and conditions") },
    { "keep-going", 0, 0, G_OPTION_ARG_NONE, &replay.should_continue,
      N_ ("Skip refused moves instead of stopping") },
    G_OPTION_ENTRY_NULL,
  };
  g_autofree char *path = affray_command_parse (self, arguments, options);
  g_autoptr (AffrayBattleRecord) record =
      path != nullptr ? affray_command_read_battle (path) : nullptr;

  replay.json |= replay.with_figures;

  AffrayExit status = record != nullptr ? replay_record (&replay, path, record) : AFFRAY_EXIT_ERROR;

  g_free (replay.diagram);

  return status;
}
