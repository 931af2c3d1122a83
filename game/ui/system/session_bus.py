"""Asks a Linux desktop whether it has a screen reader, through the libdbus that SDL uses too."""

import os
from ctypes import CDLL, byref, c_char_p, c_int, c_void_p

from game.ui.system import libraries

_STRING = ord("s")
_FOREVER, _PATIENCE_MS = -1, 5000
_CHANGES = (
    b"type='signal',path='/org/a11y/bus',member='PropertiesChanged'",
    b"type='signal',member='NameOwnerChanged',arg0='org.a11y.Bus'",
)


def await_a_reader() -> bool:
    """Sleeps until accessibility is switched on. False if there is no bus on which one could be."""
    address = os.environ.get("DBUS_SESSION_BUS_ADDRESS")
    if not address and (folder := os.environ.get("XDG_RUNTIME_DIR")):
        address = f"unix:path={folder}/bus"
    if not address or libraries.missing("libdbus-1.so.3"):
        return False
    dbus = libraries.load("libdbus-1.so.3")
    for maker in (
        dbus.dbus_connection_open_private,
        dbus.dbus_connection_pop_message,
        dbus.dbus_connection_send_with_reply_and_block,
        dbus.dbus_message_new_method_call,
    ):
        maker.restype = c_void_p
    if not (bus := c_void_p(dbus.dbus_connection_open_private(os.fsencode(address), None))):
        return False
    try:
        if not dbus.dbus_bus_register(bus, None):
            return False
        for rule in _CHANGES:
            dbus.dbus_bus_add_match(bus, rule, None)
        while not _has_a_reader(dbus, bus):
            while not (signal := c_void_p(dbus.dbus_connection_pop_message(bus))):
                if not dbus.dbus_connection_read_write(bus, _FOREVER):
                    return False
            dbus.dbus_message_unref(signal)
        return True
    finally:
        dbus.dbus_connection_close(bus)
        dbus.dbus_connection_unref(bus)


def _has_a_reader(dbus: CDLL, bus: c_void_p) -> bool:
    method = b"org.a11y.Bus", b"/org/a11y/bus", b"org.freedesktop.DBus.Properties", b"Get"
    question = c_void_p(dbus.dbus_message_new_method_call(*method))
    dbus.dbus_message_set_auto_start(question, False)
    cursor, inside, is_on = (c_void_p * 16)(), (c_void_p * 16)(), c_int()
    dbus.dbus_message_iter_init_append(question, cursor)
    for word in (b"org.a11y.Status", b"IsEnabled"):
        dbus.dbus_message_iter_append_basic(cursor, _STRING, byref(c_char_p(word)))
    ask = dbus.dbus_connection_send_with_reply_and_block
    if answer := c_void_p(ask(bus, question, _PATIENCE_MS, None)):
        if dbus.dbus_message_has_signature(answer, b"v"):
            dbus.dbus_message_iter_init(answer, cursor)
            dbus.dbus_message_iter_recurse(cursor, inside)
            if dbus.dbus_message_iter_get_arg_type(inside) == ord("b"):
                dbus.dbus_message_iter_get_basic(inside, byref(is_on))
        dbus.dbus_message_unref(answer)
    dbus.dbus_message_unref(question)
    return bool(is_on)
