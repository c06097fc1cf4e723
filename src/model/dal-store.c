#include "model/dal-store.h"

#include "core/dal-paths.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

/* Escaped names never hold a lone percent sign, so no owner's group can clash with this one. */
#define HEADER "%daldos"

enum {
  SETTINGS_VERSION = 1
};

/* Escaped. A NULL value removes the key, and a NULL key the group. */
typedef struct {
  char *group;
  char *key;
  char *value;
} Change;

struct _DalStore {
  GObject parent;
  char *path;
  int version;
  GKeyFile *keys;
  GArray *unsaved; /* of Change */
  gboolean complained;
};

G_DEFINE_FINAL_TYPE(DalStore, dal_store, G_TYPE_OBJECT)

static guint changed_signal;
static GHashTable *stores;
static gboolean stores_are_volatile;
static DalStoreProblemFunc problem_handler;
static gpointer problem_data;
static GQueue problems = G_QUEUE_INIT;

static void deliver_problems(void)
{
  while (problem_handler && !g_queue_is_empty(&problems)) {
    g_autofree char *message = g_queue_pop_head(&problems);
    problem_handler(message, problem_data);
  }
}

static void report(char *message)
{
  g_queue_push_tail(&problems, message);
  deliver_problems();
}

/* Reports a lasting problem once, and not at every move. */
static void complain(DalStore *self, char *message)
{
  if (self->complained) {
    g_free(message);
    return;
  }
  self->complained = TRUE;
  report(message);
}

static char *escape(const char *name)
{
  return *name ? g_uri_escape_string(name, "/:,", TRUE) : g_strdup("%");
}

static GStrv unescape_all(GStrv names)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  for (guint i = 0; names && names[i]; i++) {
    g_autofree char *name =
        g_str_equal(names[i], "%") ? g_strdup("") : g_uri_unescape_string(names[i], NULL);
    if (name && !g_str_equal(names[i], HEADER))
      g_strv_builder_add(builder, name);
  }
  g_strfreev(names);
  return g_strv_builder_end(builder);
}

static void apply_change(GKeyFile *keys, const Change *change)
{
  if (!change->key)
    g_key_file_remove_group(keys, change->group, NULL);
  else if (!change->value)
    g_key_file_remove_key(keys, change->group, change->key, NULL);
  else
    g_key_file_set_string(keys, change->group, change->key, change->value);
}

static void clear_change(gpointer data)
{
  Change *change = data;
  g_free(change->group);
  g_free(change->key);
  g_free(change->value);
}

static char *find_spare_name(const char *path)
{
  for (guint number = 1;; number++) {
    g_autofree char *spare = g_strdup_printf("%s.damaged-%u", path, number);
    if (!g_file_test(spare, G_FILE_TEST_EXISTS))
      return g_steal_pointer(&spare);
  }
}

static void complain_of_file(DalStore *self, const char *cause)
{
  g_autofree char *name = g_filename_display_name(self->path);
  /* Translators: the first %s is a file, the second the cause. */
  complain(self,
           g_strdup_printf(
               _("Changes cannot be saved in %s, and will last only until you quit. The cause: %s"),
               name, cause));
}

static gboolean move_aside(DalStore *self, const char *reason)
{
  g_autofree char *spare = find_spare_name(self->path);
  if (g_rename(self->path, spare) != 0) {
    complain_of_file(self, g_strerror(errno));
    return FALSE;
  }
  g_autofree char *name = g_filename_display_name(spare);
  /* Translators: the first %s is a file, the second the cause. */
  report(g_strdup_printf(
      _("A damaged file could not be read, and has been kept as %s. The cause: %s"), name, reason));
  return TRUE;
}

typedef enum {
  DISK_READ,
  DISK_EMPTY,     /* no file, or a damaged one that is now out of the way */
  DISK_FORBIDDEN, /* a file that must not be replaced */
} DiskState;

static DiskState read_disk(DalStore *self, GKeyFile *keys)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *text = NULL;
  gsize length = 0;

  if (!g_file_get_contents(self->path, &text, &length, &error)) {
    if (g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
      return DISK_EMPTY;
    complain_of_file(self, error->message);
    return DISK_FORBIDDEN;
  }

  /* The version is read even if the rest fails, since a later format may not parse here. */
  const gboolean parsed = g_utf8_validate_len(text, length, NULL) &&
                          g_key_file_load_from_data(keys, text, length, G_KEY_FILE_NONE, NULL);
  const int version = g_key_file_get_integer(keys, HEADER, "version", NULL);
  if (version > self->version) {
    complain_of_file(self, _("The file comes from a newer version of the program."));
    return DISK_FORBIDDEN;
  }
  if (parsed && version > 0)
    return DISK_READ;
  return move_aside(self, _("It is not in the format that the program writes.")) ? DISK_EMPTY
                                                                                 : DISK_FORBIDDEN;
}

static void dal_store_finalize(GObject *object)
{
  DalStore *self = DAL_STORE(object);
  g_free(self->path);
  g_key_file_unref(self->keys);
  g_array_unref(self->unsaved);
  G_OBJECT_CLASS(dal_store_parent_class)->finalize(object);
}

static void dal_store_class_init(DalStoreClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = dal_store_finalize;
  changed_signal = g_signal_new("changed", DAL_TYPE_STORE, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0,
                                NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void dal_store_init(DalStore *self)
{
  self->keys = g_key_file_new();
  self->unsaved = g_array_new(FALSE, FALSE, sizeof(Change));
  g_array_set_clear_func(self->unsaved, clear_change);
}

static void take_keys(DalStore *self, GKeyFile *keys)
{
  GKeyFile *old = self->keys;
  self->keys = g_key_file_ref(keys);
  g_key_file_unref(old);
}

DalStore *dal_store_get(const char *name, int version)
{
  if (!stores)
    stores = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
  DalStore *self = g_hash_table_lookup(stores, name);
  if (self)
    return self;

  g_autofree char *file = g_strconcat(name, ".ini", NULL);
  g_autoptr(GKeyFile) keys = g_key_file_new();
  self = g_object_new(DAL_TYPE_STORE, NULL);
  self->path = dal_paths_user(file);
  self->version = version;
  g_hash_table_insert(stores, g_strdup(name), self);
  if (!stores_are_volatile && read_disk(self, keys) == DISK_READ)
    take_keys(self, keys);
  return self;
}

DalStore *dal_settings(void)
{
  return dal_store_get("settings", SETTINGS_VERSION);
}

char *dal_store_get_string(DalStore *self, const char *group, const char *key, const char *fallback)
{
  g_autofree char *safe_group = escape(group);
  g_autofree char *safe_key = escape(key);
  char *value = g_key_file_get_string(self->keys, safe_group, safe_key, NULL);
  return value ? value : g_strdup(fallback);
}

gint64 dal_store_get_int(DalStore *self, const char *group, const char *key, gint64 fallback)
{
  g_autofree char *text = dal_store_get_string(self, group, key, "");
  gint64 value = 0;
  return g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, &value, NULL) ? value
                                                                                  : fallback;
}

gboolean dal_store_get_boolean(DalStore *self, const char *group, const char *key,
                               gboolean fallback)
{
  g_autofree char *text = dal_store_get_string(self, group, key, "");
  return fallback ? !g_str_equal(text, "false") : g_str_equal(text, "true");
}

GStrv dal_store_list_groups(DalStore *self)
{
  return unescape_all(g_key_file_get_groups(self->keys, NULL));
}

GStrv dal_store_list_keys(DalStore *self, const char *group)
{
  g_autofree char *safe_group = escape(group);
  return unescape_all(g_key_file_get_keys(self->keys, safe_group, NULL, NULL));
}

static void make_change(DalStore *self, const char *group, const char *key, const char *value)
{
  const Change change = {escape(group), key ? escape(key) : NULL,
                         value ? g_utf8_make_valid(value, -1) : NULL};

  /* An earlier change to the same key is outdated, and would pile up while saving fails. */
  for (guint i = self->unsaved->len; i-- > 0;) {
    const Change *old = &g_array_index(self->unsaved, Change, i);
    if (g_str_equal(old->group, change.group) && g_strcmp0(old->key, change.key) == 0)
      g_array_remove_index(self->unsaved, i);
  }
  g_array_append_val(self->unsaved, change);
  apply_change(self->keys, &change);
  g_signal_emit(self, changed_signal, key ? g_quark_try_string(key) : 0, group, key);
}

void dal_store_set_string(DalStore *self, const char *group, const char *key, const char *value)
{
  g_autofree char *old = dal_store_get_string(self, group, key, NULL);
  if (g_strcmp0(old, value) != 0)
    make_change(self, group, key, value);
}

void dal_store_set_int(DalStore *self, const char *group, const char *key, gint64 value)
{
  g_autofree char *text = g_strdup_printf("%" G_GINT64_FORMAT, value);
  dal_store_set_string(self, group, key, text);
}

void dal_store_set_boolean(DalStore *self, const char *group, const char *key, gboolean value)
{
  dal_store_set_string(self, group, key, value ? "true" : "false");
}

void dal_store_remove_group(DalStore *self, const char *group)
{
  make_change(self, group, NULL, NULL);
}

static gboolean merge_and_write(DalStore *self)
{
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_autoptr(GError) error = NULL;

  const DiskState state = read_disk(self, keys);
  if (state == DISK_FORBIDDEN)
    return FALSE;
  if (state == DISK_READ) {
    for (guint i = 0; i < self->unsaved->len; i++)
      apply_change(keys, &g_array_index(self->unsaved, Change, i));
    take_keys(self, keys);
  }

  /* The header goes first, where a reader finds it whatever follows. */
  gsize length = 0;
  g_key_file_remove_group(self->keys, HEADER, NULL);
  g_autofree char *body = g_key_file_to_data(self->keys, &length, NULL);
  g_autofree char *text = g_strdup_printf("[%s]\nversion=%d\n\n%s", HEADER, self->version, body);
  if (!g_file_set_contents_full(self->path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600,
                                &error)) {
    complain_of_file(self, error->message);
    return FALSE;
  }
  return TRUE;
}

gboolean dal_store_save(DalStore *self)
{
  if (self->unsaved->len == 0)
    return TRUE;

  if (!stores_are_volatile) {
    /* Instances take turns by locking the folder. Where that fails, the write names the cause. */
    g_autofree char *folder = g_path_get_dirname(self->path);
    g_mkdir_with_parents(folder, 0700);
    const int lock = g_open(folder, O_RDONLY | O_CLOEXEC, 0);
    if (lock >= 0)
      flock(lock, LOCK_EX);
    const gboolean written = merge_and_write(self);
    if (lock >= 0)
      g_close(lock, NULL);
    if (!written)
      return FALSE;
  }
  g_array_set_size(self->unsaved, 0);
  self->complained = FALSE;
  return TRUE;
}

void dal_store_keep_aside(DalStore *self, const char *reason)
{
  if (!stores_are_volatile && g_file_test(self->path, G_FILE_TEST_EXISTS) &&
      move_aside(self, reason))
    merge_and_write(self);
}

typedef struct {
  DalStore *store;
  char *group;
  char *key;
  gboolean fallback;
  GObject *object;
  const char *property;
} Binding;

static void free_binding(gpointer data, GObject *object)
{
  Binding *binding = data;
  g_signal_handlers_disconnect_by_data(binding->store, binding);
  g_signal_handlers_disconnect_by_data(object, binding);
  g_object_unref(binding->store);
  g_free(binding->group);
  g_free(binding->key);
  g_free(binding);
}

static gboolean binding_differs(const Binding *binding, gboolean *shown)
{
  g_object_get(binding->object, binding->property, shown, NULL);
  return *shown !=
         dal_store_get_boolean(binding->store, binding->group, binding->key, binding->fallback);
}

static void copy_key_to_property(const Binding *binding)
{
  gboolean shown = FALSE;
  if (binding_differs(binding, &shown))
    g_object_set(binding->object, binding->property, !shown, NULL);
}

static void copy_property_to_key(const Binding *binding)
{
  gboolean shown = FALSE;
  if (binding_differs(binding, &shown)) {
    dal_store_set_boolean(binding->store, binding->group, binding->key, shown);
    dal_store_save(binding->store);
  }
}

void dal_store_bind_boolean(DalStore *self, const char *group, const char *key, gboolean fallback,
                            gpointer object, const char *property)
{
  Binding *binding = g_new(Binding, 1);
  *binding = (Binding){g_object_ref(self), g_strdup(group), g_strdup(key),
                       fallback,           object,          g_intern_string(property)};
  g_autofree char *notify = g_strconcat("notify::", property, NULL);

  copy_key_to_property(binding);
  g_signal_connect_swapped(self, "changed", G_CALLBACK(copy_key_to_property), binding);
  g_signal_connect_swapped(object, notify, G_CALLBACK(copy_property_to_key), binding);
  g_object_weak_ref(object, free_binding, binding);
}

void dal_store_set_problem_handler(DalStoreProblemFunc handler, gpointer data)
{
  problem_handler = handler;
  problem_data = data;
  deliver_problems();
}

void dal_store_set_volatile(gboolean is_volatile)
{
  stores_are_volatile = is_volatile;
}

void dal_store_forget_all(void)
{
  g_clear_pointer(&stores, g_hash_table_unref);
}
