"""A gamepad made with Linux's uinput. It obeys lines such as `tap south` and `stick -1`, and is unplugged at their end."""

import fcntl
import struct
import sys
import time

# From linux/uinput.h and linux/input-event-codes.h.
UI_DEV_CREATE, UI_SET_EVBIT, UI_SET_KEYBIT, UI_SET_ABSBIT = 0x5501, 0x40045564, 0x40045565, 0x40045567
EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
ABS_X, ABS_Y, ABS_COUNT = 0, 1, 64
BUS_USB = 3
BUTTONS = {"south": 0x130, "east": 0x131, "start": 0x13B, "down": 0x221, "right": 0x223}
FULL_TILT = 32767

with open("/dev/uinput", "wb", buffering=0) as device:

    def send(kind: int, code: int, value: int) -> None:
        device.write(struct.pack("llHHi", 0, 0, kind, code, value) + struct.pack("llHHi", 0, 0, EV_SYN, 0, 0))

    for kind in (EV_KEY, EV_ABS):
        fcntl.ioctl(device, UI_SET_EVBIT, kind)
    for button in BUTTONS.values():
        fcntl.ioctl(device, UI_SET_KEYBIT, button)
    for axis in (ABS_X, ABS_Y):
        fcntl.ioctl(device, UI_SET_ABSBIT, axis)
    # The most, the least, the noise and the dead zone of every axis.
    limits = [FULL_TILT] * ABS_COUNT + [-FULL_TILT] * ABS_COUNT + [0] * 2 * ABS_COUNT
    device.write(struct.pack(f"80s4HI{len(limits)}i", b"Test gamepad", BUS_USB, 1, 1, 1, 0, *limits))
    fcntl.ioctl(device, UI_DEV_CREATE)
    for line in sys.stdin:
        verb, what = line.split()
        if verb == "stick":
            send(EV_ABS, ABS_X, int(float(what) * FULL_TILT))
        else:
            for is_down in (1, 0):
                send(EV_KEY, BUTTONS[what], is_down)
                time.sleep(0.25)
