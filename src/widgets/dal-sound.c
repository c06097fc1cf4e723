#include "widgets/dal-sound.h"

#include "core/dal-paths.h"
#include "model/dal-store.h"

#include <gtk/gtk.h>

static const char *const names[DAL_N_SOUNDS] = {"sounds/dice.wav", "sounds/step.wav",
                                                "sounds/capture.wav"};
static GtkMediaStream *streams[DAL_N_SOUNDS];

void dal_sound_play(DalSound sound)
{
  if (!dal_store_get_boolean(dal_settings(), "app", "sounds", TRUE))
    return;

  if (!streams[sound]) {
    g_autofree char *path = dal_paths_data(names[sound]);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
      return;
    streams[sound] = gtk_media_file_new_for_filename(path);
  }
  if (gtk_media_stream_get_error(streams[sound]))
    return;
  if (gtk_media_stream_is_seekable(streams[sound]))
    gtk_media_stream_seek(streams[sound], 0);
  gtk_media_stream_play(streams[sound]);
}
