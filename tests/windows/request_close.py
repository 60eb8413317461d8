"""Asks the window under the mouse to close, as a window manager does for its close button."""

from ctypes import CDLL, c_long, c_void_p

CLIENT_MESSAGE, POINTER_WINDOW = 33, 0

x11 = CDLL("libX11.so.6")
x11.XOpenDisplay.restype = c_void_p
display = c_void_p(x11.XOpenDisplay(None))
protocols = x11.XInternAtom(display, b"WM_PROTOCOLS", 0)
delete = x11.XInternAtom(display, b"WM_DELETE_WINDOW", 0)

# An XClientMessageEvent: type, serial, send_event, display, window, message_type, format, data.
event = (c_long * 24)(CLIENT_MESSAGE, 0, 0, 0, 0, protocols, 32, delete)
x11.XSendEvent(display, c_long(POINTER_WINDOW), 0, c_long(0), event)
x11.XCloseDisplay(display)
