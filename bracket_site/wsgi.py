import gc
import os
import threading
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from tournaments.runtime.connections import SharedConnections
from tournaments.runtime.running import hold_as_server

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "bracket_site.settings")
application = SharedConnections(get_wsgi_application())
# For as long as this process lives, so that no backup is restored under it.
running_lock = hold_as_server(settings.DATA_DIR)
# Load the views now, so that the first visitor does not wait for them.
import_module(settings.ROOT_URLCONF)
threading.Thread(
    target=import_module("tournaments.printing.pdf.rendering").get_ready, daemon=True
).start()
import_module("tournaments.services.background").start()
# What is loaded by now lives for good, and a large bracket is many short-lived objects,
# so collect less often.
gc.freeze()
gc.set_threshold(50_000)
