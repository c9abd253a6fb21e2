import gc
import os
import threading
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db.backends.signals import connection_created

from tournaments.runtime.connections import close_with_its_thread
from tournaments.runtime.running import hold_as_server

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "bracket_site.settings")
application = get_wsgi_application()
connection_created.connect(close_with_its_thread)
# For as long as this process lives, so that no backup is restored under it.
running_lock = hold_as_server(settings.DATA_DIR)
# Load the views now, so that the first visitor does not wait for them.
import_module(settings.ROOT_URLCONF)
threading.Thread(target=import_module("tournaments.printing.pdf").get_ready, daemon=True).start()
# What is loaded by now lives for good, and a large bracket is many short-lived objects,
# so collect less often.
gc.freeze()
gc.set_threshold(50_000)
