/* One versioned key file among the user's data: settings, progress, a saved game.
 *
 * Changes take effect in memory at once. dal_store_save() lays them over what is on the disk at
 * that moment and writes the result atomically, so two instances do not undo each other. A damaged
 * file is kept aside, and a file from a newer version is never written. Such problems, and failed
 * writes, reach the user through the handler below, so callers need not report them. Main thread
 * only.
 *
 * Groups and keys may be any text, names that users chose included. */
#pragma once

#include <gio/gio.h>

#define DAL_TYPE_STORE (dal_store_get_type())
G_DECLARE_FINAL_TYPE(DalStore, dal_store, DAL, STORE, GObject)

/* Signal: "changed" (const char *group, const char *key), with the key as its detail.
 * The key is NULL when a whole group is removed. */

/* The shared store `name`.ini, read on first use; the caller does not own it. `version` is the
 * format that this release writes. */
DalStore *dal_store_get(const char *name, int version);

/* The user's settings. Each place keeps its own in a group of its name. */
DalStore *dal_settings(void);

/* Each returns `fallback` if the key is missing or holds something else. */
char *dal_store_get_string(DalStore *self, const char *group, const char *key,
                           const char *fallback);
gint64 dal_store_get_int(DalStore *self, const char *group, const char *key, gint64 fallback);
gboolean dal_store_get_boolean(DalStore *self, const char *group, const char *key,
                               gboolean fallback);
GStrv dal_store_list_groups(DalStore *self);
GStrv dal_store_list_keys(DalStore *self, const char *group);

/* A NULL string removes the key. */
void dal_store_set_string(DalStore *self, const char *group, const char *key, const char *value);
void dal_store_set_int(DalStore *self, const char *group, const char *key, gint64 value);
void dal_store_set_boolean(DalStore *self, const char *group, const char *key, gboolean value);
void dal_store_remove_group(DalStore *self, const char *group);

/* Changes that could not be written are kept, and tried again by the next call. */
gboolean dal_store_save(DalStore *self);

/* For an owner that cannot make sense of what it finds: keeps a copy of the file aside, and tells
 * the user why. */
void dal_store_keep_aside(DalStore *self, const char *reason);

/* Keeps a boolean property and a key equal, saving on each change, for as long as `object` lives.
 */
void dal_store_bind_boolean(DalStore *self, const char *group, const char *key, gboolean fallback,
                            gpointer object, const char *property);

/* Gets a translated message for the user. Problems that arise before it is set wait for it. */
typedef void (*DalStoreProblemFunc)(const char *message, gpointer data);
void dal_store_set_problem_handler(DalStoreProblemFunc handler, gpointer data);

/* For the kiosk: from now on, stores start empty and never touch the disk. */
void dal_store_set_volatile(gboolean is_volatile);

/* Drops every store, so that the next use reads it anew. Nothing may still be holding one. */
void dal_store_forget_all(void);
