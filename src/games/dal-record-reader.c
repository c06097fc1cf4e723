/* Reads a game in two passes: the first sorts the lines into fields and turns, so that the fields
 * may come in any order, and the second plays the turns through the rules. */
#include "games/dal-record-file.h"

#include "core/dal-error.h"
#include "core/dal-notation.h"
#include "core/dal-plain-text.h"
#include "games/dal-games.h"

#include <glib/gi18n.h>

typedef enum {
  FIELD_VERSION,
  FIELD_RULES,
  FIELD_LIGHT,
  FIELD_DARK,
  FIELD_LIGHT_COMPUTER,
  FIELD_DARK_COMPUTER,
  FIELD_DATE,
  FIELD_DICE,
  FIELD_SEED,
  FIELD_FIRST,
  FIELD_POSITION,
  FIELD_RESULT,
  N_FIELDS,
} Field;

static const char *const keys[N_FIELDS + 1] = {
    DAL_RECORD_MAGIC, "rules", "light", "dark",  "light-computer", "dark-computer",
    "date",           "dice",  "seed",  "first", "position",       "result",
};

typedef struct {
  guint number;
  char *text; /* NULL for a field that the file leaves out */
} Line;

typedef struct {
  Line fields[N_FIELDS];
  GArray *turns; /* of Line */
  guint at;      /* the line to blame for an error, or 0 */
} Reader;

static void line_clear(gpointer line)
{
  g_free(((Line *)line)->text);
}

static void reader_clear(Reader *reader)
{
  for (Field field = 0; field < N_FIELDS; field++)
    line_clear(&reader->fields[field]);
  g_array_unref(reader->turns);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

static gboolean fail_quoting(GError **error, const char *format, const char *text)
{
  g_autofree char *shown = dal_excerpt(text);
  return dal_fail(error, format, shown);
}

static gboolean fail_illegal(GError **error, const char *message)
{
  g_set_error_literal(error, DAL_ERROR, DAL_ERROR_ILLEGAL, message);
  return FALSE;
}

static char *replace(const char *pattern, const char *text, const char *replacement)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
  return g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
}

/* Lower case, with what a word processor makes of “-”, “x” and “...” put back. */
static char *fold(const char *text)
{
  g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
  GString *folded = g_string_new(NULL);

  for (const char *next = plain; *next; next = g_utf8_next_char(next)) {
    gunichar character = g_unichar_tolower(g_utf8_get_char(next));
    if (g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION || character == U'−')
      character = '-';
    g_string_append_unichar(folded, character == U'×' ? 'x' : character);
  }
  return g_string_free(folded, FALSE);
}

static DalSide find_side(const char *word)
{
  if (g_strv_contains((const char *const[]){"light", "lys", NULL}, word))
    return DAL_SIDE_LIGHT;
  if (g_strv_contains((const char *const[]){"dark", "mørk", NULL}, word))
    return DAL_SIDE_DARK;
  return DAL_SIDE_NONE;
}

static void cut_comment(char *line)
{
  gboolean quoted = FALSE;
  for (char *next = line; *next; next++) {
    if (*next == '"')
      quoted = !quoted;
    if (*next == '#' && !quoted) {
      *next = '\0';
      return;
    }
  }
}

static char *unquote(const char *text)
{
  GString *value = g_string_new(text);
  if (value->len >= 2 && text[0] == '"' && text[value->len - 1] == '"') {
    g_string_erase(g_string_truncate(value, value->len - 1), 0, 1);
    g_string_replace(value, "\"\"", "\"", 0);
  }
  return g_string_free(value, FALSE);
}

static gboolean check_version(const char *text, GError **error)
{
  guint64 version = 0;
  if (!g_ascii_string_to_unsigned(text, 10, 1, G_MAXUINT64, &version, NULL))
    /* Translators: %s is what the user typed. */
    return fail_quoting(error, _("The file’s version must be a whole number, not “%s”."), text);
  if (version <= DAL_RECORD_VERSION)
    return TRUE;
  g_set_error_literal(error, DAL_ERROR, DAL_ERROR_TOO_NEW,
                      _("The game was saved by a newer version of Daldøs."));
  return FALSE;
}

/* N_FIELDS for a turn. `light: Anna` is a field, but `light 14 a4-m2` a turn. */
static Field find_field(const char *line, const char **value)
{
  const gsize length = strcspn(line, " :=");
  g_autofree char *word = g_strndup(line, length);
  g_autofree char *key = fold(word);
  const char *rest = line + length + (line[length] == ' ');
  const gboolean marked = *rest == ':' || *rest == '=';

  *value = marked ? rest + 1 + (rest[1] == ' ') : rest;
  if (find_side(key) != DAL_SIDE_NONE)
    return marked ? FIELD_LIGHT + find_side(key) : N_FIELDS;
  Field field = 0;
  while (field < N_FIELDS && !g_str_equal(keys[field], key))
    field++;
  return field;
}

static gboolean sort_line(Reader *reader, const char *line, GError **error)
{
  const char *value = NULL;
  const Field field = find_field(line, &value);

  if (field == N_FIELDS) {
    const Line turn = {reader->at, fold(line)};
    g_array_append_val(reader->turns, turn);
    return TRUE;
  }
  if (reader->fields[field].text)
    /* Translators: %s is a keyword, and %u the number of a line. */
    return dal_fail(error, _("“%s” was already given on line %u. A file holds one game."),
                    keys[field], reader->fields[field].number);
  reader->fields[field] = (Line){reader->at, unquote(value)};
  return field != FIELD_VERSION || check_version(value, error);
}

static gboolean sort_lines(Reader *reader, char *text, GError **error)
{
  while (text) {
    char *raw = text;
    text = strchr(text, '\n');
    if (text)
      *text++ = '\0';
    reader->at++;

    cut_comment(raw);
    g_autofree char *line = dal_plain_text_tidy(raw);
    if (*line && !g_str_has_prefix(line, "//") && !sort_line(reader, line, error))
      return FALSE;
  }
  reader->at = 0;
  return TRUE;
}

/* A field in lower case, or NULL if it is missing or empty. Errors now point at its line. */
static char *take_field(Reader *reader, Field field)
{
  const Line *line = &reader->fields[field];
  reader->at = line->number;
  return line->text && *line->text ? fold(line->text) : NULL;
}

static gboolean read_rules(Reader *reader, DalRules *rules, GError **error)
{
  g_autofree char *text = take_field(reader, FIELD_RULES);
  if (!text)
    /* Translators: keep “rules: modern” in English; it is typed like that. */
    return dal_fail(error, _("A saved game needs a line that names its rules, such as “rules: "
                             "modern”, and this file has none."));
  g_autofree char *packed = replace(" ?([,=]) ?", text, "\\1");
  return dal_rules_parse(packed, rules, error);
}

/* Skips a turn's number and side, either of which may be left out. */
static char **skip_labels(char **words, DalSide *side)
{
  if (*words) {
    const char *end = *words + strspn(*words, "0123456789");
    if (end > *words && (g_str_equal(end, ".") || g_str_equal(end, ")") ||
                         (!*end && words[1] && find_side(words[1]) != DAL_SIDE_NONE)))
      words++;
  }
  *side = *words ? find_side(*words) : DAL_SIDE_NONE;
  return words + (*side != DAL_SIDE_NONE);
}

/* Commas and colons count as spaces, and spaces round a step's dash or before a dot as nothing. */
static GStrv split_turn(const char *line)
{
  g_autoptr(GString) text = g_string_new(line);
  g_string_replace(text, " - ", "-", 0);
  g_strdelimit(text->str, ",;:|", ' ');

  const gsize digits = strspn(text->str, "0123456789");
  const char *after = text->str + digits;
  if (digits && (*after == '.' || *after == ')') && after[1] != '.')
    g_string_insert_c(text, digits + 1, ' ');
  if (g_str_has_suffix(text->str, "..."))
    g_string_insert_c(text, text->len - strlen("..."), ' ');

  g_autofree char *tidy = dal_plain_text_tidy(text->str);
  return g_strsplit(tidy, " ", -1);
}

static gboolean read_start(Reader *reader, const DalRules *rules, DalPosition *start,
                           GError **error)
{
  DalSide first = DAL_SIDE_NONE;
  g_autofree char *named = take_field(reader, FIELD_FIRST);

  if (named) {
    first = find_side(named);
    if (first == DAL_SIDE_NONE)
      /* Translators: keep “light” and “dark” in English. %s is what the user typed. */
      return fail_quoting(error, _("The side must be “light” or “dark”, not “%s”."), named);
  } else if (reader->turns->len) {
    g_auto(GStrv) words = split_turn(g_array_index(reader->turns, Line, 0).text);
    skip_labels(words, &first);
  }

  g_autofree char *folded = take_field(reader, FIELD_POSITION);
  if (!folded || g_str_equal(folded, "start")) {
    rules->game->start(rules, first == DAL_SIDE_NONE ? DAL_SIDE_LIGHT : first, start);
    return TRUE;
  }
  g_autofree char *position = replace(" ", reader->fields[FIELD_POSITION].text, "");
  if (!rules->game->notation->parse_position(rules, position, start, error))
    return FALSE;
  if (named && start->side != first)
    /* Translators: keep “first” in English; it is a keyword. */
    return dal_fail(error, _("The position and the line “first” disagree on who starts."));
  return TRUE;
}

static gboolean read_details(Reader *reader, DalRecord *record, GError **error)
{
  for (DalSide side = DAL_SIDE_LIGHT; side <= DAL_SIDE_DARK; side++) {
    g_autofree char *computer = take_field(reader, FIELD_LIGHT_COMPUTER + side);
    dal_record_set_seat(record, side, reader->fields[FIELD_LIGHT + side].text, computer);
  }
  const char *date = reader->fields[FIELD_DATE].text;
  record->date = date && *date ? dal_excerpt(date) : NULL;

  g_autofree char *dice = take_field(reader, FIELD_DICE);
  record->real_dice = g_strcmp0(dice, "real") == 0;
  if (dice && !record->real_dice && !g_str_equal(dice, "app"))
    /* Translators: keep “real” and “app” in English. %s is what the user typed. */
    return fail_quoting(error, _("The dice must be “real” or “app”, not “%s”."), dice);

  g_autofree char *seed = take_field(reader, FIELD_SEED);
  record->has_seed = seed != NULL;
  if (seed && !g_ascii_string_to_unsigned(seed, 10, 0, G_MAXUINT64, &record->seed, NULL))
    /* Translators: a seed is the number that a game's dice are drawn from. */
    return fail_quoting(error, _("The seed must be a whole number, not “%s”."), seed);
  return TRUE;
}

static gboolean try_throw(const DalGame *game, const char *text, DalThrow *throw)
{
  g_autofree char *upper = g_ascii_strup(text, -1);
  return game->notation->parse_throw(text, throw, NULL) ||
         game->notation->parse_throw(upper, throw, NULL);
}

/* The dice may stand apart, as in `1 4` or `1+4`. Moves `words` past them. */
static gboolean read_throw(const DalGame *game, char ***words, DalThrow *throw, GError **error)
{
  g_autoptr(GString) dice = g_string_new(NULL);

  for (guint i = 0; i < game->dice.count && (*words)[i]; i++) {
    for (const char *next = (*words)[i]; *next; next++)
      if (!strchr("+-/", *next))
        g_string_append_c(dice, *next);
    if ((i == 0 && try_throw(game, **words, throw)) || try_throw(game, dice->str, throw)) {
      *words += i + 1;
      return TRUE;
    }
  }
  return game->notation->parse_throw(**words ? **words : "", throw, error);
}

static gboolean read_step(DalRecord *record, const char *word, GError **error)
{
  const DalPosition *now = dal_record_position(record);
  const DalRecordTurn *turn = dal_record_turn(record, dal_record_count_turns(record) - 1);
  g_autofree char *shown = dal_excerpt(word);
  DalStep step;

  if (now->phase != DAL_PHASE_MOVE) {
    g_set_error(error, DAL_ERROR, DAL_ERROR_ILLEGAL,
                /* Translators: %s is a move, such as “a4-m2”. */
                turn->n_steps ? _("The turn is over before “%s”: nothing is left to play.")
                              /* Translators: %s is a move, such as “a4-m2”. */
                              : _("“%s” cannot be played: this throw allows no move."),
                shown);
    return FALSE;
  }
  g_autoptr(GError) refusal = NULL;
  if (dal_notation_parse_step(&record->rules, now, word, &step, &refusal)) {
    dal_record_step(record, step, NULL);
    return TRUE;
  }
  if (refusal->code == DAL_ERROR_ILLEGAL)
    /* Translators: a move, such as “a4-m2”, and a sentence that gives the rule. */
    g_set_error(error, DAL_ERROR, DAL_ERROR_ILLEGAL, _("“%s” is not allowed. %s"), shown,
                refusal->message);
  else
    g_propagate_error(error, g_steal_pointer(&refusal));
  return FALSE;
}

static gboolean fail_unfinished(const DalRecord *record, GError **error)
{
  DalStep steps[DAL_MAX_STEPS];
  const DalPosition *now = dal_record_position(record);
  record->rules.game->list_steps(&record->rules, now, steps);

  g_autofree char *example = dal_notation_format_step(&record->rules, now, steps[0]);
  g_set_error(error, DAL_ERROR, DAL_ERROR_ILLEGAL,
              /* Translators: %s is a move, such as “a4-m2”. */
              _("The turn is not finished: a move such as %s must still be played."), example);
  return FALSE;
}

static gboolean read_turn(DalRecord *record, const char *line, gboolean is_last, GError **error)
{
  const DalPosition *before = dal_record_position(record);
  g_auto(GStrv) all = split_turn(line);
  DalSide side = DAL_SIDE_NONE;
  char **words = skip_labels(all, &side);
  DalThrow throw;

  if (words == all && *words && strspn(*words, "abcdefghijklmnopqrstuvwyz") > 1)
    /* Translators: %s is what the user typed. */
    return fail_quoting(error, _("“%s” is neither a known keyword nor a throw."), *words);
  if (before->phase == DAL_PHASE_OVER)
    return fail_illegal(error, _("The game was over before this turn."));
  if (side != DAL_SIDE_NONE && side != before->side)
    /* Translators: %s is a side, such as “Light”. */
    return fail_quoting(error, _("It is the other side’s turn: %s should throw here."),
                        _(record->rules.game->words->sides[before->side]));
  if (!read_throw(record->rules.game, &words, &throw, error))
    return FALSE;

  dal_record_throw(record, throw, NULL);
  for (; *words; words++) {
    if (is_last && !words[1] && g_str_equal(*words, "..."))
      return TRUE;
    if (!g_strv_contains((const char *const[]){"pass", "pas", "-", "...", NULL}, *words) &&
        !read_step(record, *words, error))
      return FALSE;
  }
  return dal_record_position(record)->phase != DAL_PHASE_MOVE || fail_unfinished(record, error);
}

static gboolean parse_result(const char *text, DalResult *result)
{
  g_auto(GStrv) words = g_strsplit(text, " ", 2);
  const DalSide side = find_side(words[0]);

  if (g_str_equal(text, "draw"))
    *result = (DalResult){DAL_ENDING_DRAWN, DAL_SIDE_NONE};
  else if (side != DAL_SIDE_NONE && g_strcmp0(words[1], "wins") == 0)
    *result = (DalResult){DAL_ENDING_PLAYED_OUT, side};
  else if (side != DAL_SIDE_NONE && g_strcmp0(words[1], "resigns") == 0)
    *result = (DalResult){DAL_ENDING_RESIGNED, dal_side_other(side)};
  else
    return FALSE;
  return TRUE;
}

static gboolean read_result(Reader *reader, DalRecord *record, GError **error)
{
  g_autofree char *text = take_field(reader, FIELD_RESULT);
  const DalResult played = dal_record_result(record);
  DalResult stated;

  if (!text)
    return TRUE;
  if (!parse_result(text, &stated))
    return fail_quoting(error,
                        /* Translators: keep the three examples in English. */
                        _("The result must be written like “light wins”, “dark resigns” or "
                          "“draw”, not “%s”."),
                        text);
  if (played.ending != DAL_ENDING_NONE)
    return (stated.ending == played.ending && stated.winner == played.winner) ||
           /* Translators: %s is a side, such as “Light”. */
           fail_quoting(error, _("The result does not fit the moves, which end in a win for %s."),
                        _(record->rules.game->words->sides[played.winner]));
  if (stated.ending == DAL_ENDING_PLAYED_OUT)
    /* Translators: keep “dark resigns” in English. */
    return fail_illegal(error, _("The moves stop before anyone has won. If a side gave up, write "
                                 "the result like “dark resigns”."));
  if (stated.ending == DAL_ENDING_RESIGNED) {
    dal_record_resign(record, dal_side_other(stated.winner));
    return TRUE;
  }
  dal_record_agree_draw(record);
  return dal_rules_get(&record->rules, "draw") ||
         fail_illegal(error, _("These rules do not allow a draw."));
}

static DalRecord *read_record(Reader *reader, char *text, GError **error)
{
  DalRules rules = dal_rules_default();
  DalPosition start;
  if (!sort_lines(reader, text, error) || !read_rules(reader, &rules, error) ||
      !read_start(reader, &rules, &start, error))
    return NULL;

  g_autoptr(DalRecord) record = dal_record_new(&rules, &start);
  if (!read_details(reader, record, error))
    return NULL;
  for (guint i = 0; i < reader->turns->len; i++) {
    const Line *line = &g_array_index(reader->turns, Line, i);
    reader->at = line->number;
    if (!read_turn(record, line->text, i + 1 == reader->turns->len, error))
      return NULL;
  }
  return read_result(reader, record, error) ? g_steal_pointer(&record) : NULL;
}

DalRecord *dal_record_parse(const char *bytes, gssize length, GError **error)
{
  g_autofree char *text =
      dal_plain_text_decode(bytes, length < 0 ? strlen(bytes) : (gsize)length, error);
  if (!text)
    return NULL;

  g_auto(Reader) reader = {.turns = g_array_new(FALSE, FALSE, sizeof(Line))};
  g_array_set_clear_func(reader.turns, line_clear);
  g_autoptr(GError) fault = NULL;
  DalRecord *record = read_record(&reader, text, &fault);

  if (fault && reader.at)
    /* Translators: the number of a line in a file, and what is wrong there. */
    g_set_error(error, fault->domain, fault->code, _("Line %u: %s"), reader.at, fault->message);
  else if (fault)
    g_propagate_error(error, g_steal_pointer(&fault));
  return record;
}

DalRecord *dal_record_load(const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = dal_plain_text_read(path, DAL_RECORD_MAX_BYTES, error);
  if (!bytes)
    return NULL;
  return dal_record_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}
