"""What can be told of a board from the chip and the id in its boot_out.txt."""

import re
from pathlib import Path

from .drive import Drive

# Chips with 128 KB of memory or less, of which the firmware takes its own share.
_TOO_SMALL = (
    "samd21", "saml22", "nrf52833", "stm32f401", "stm32f411", "stm32f446", "stm32l433",
    "imxrt1011", "imxrt1015",
)  # fmt: skip
# An RP2040 with a radio, which takes a fifth of the heap.
PICO_W_HEAP = (
    "cytron_edu_pico_w", "pajenicko_picopad", "pimoroni_badger2040w", "pimoroni_inky_frame_5_7",
    "pimoroni_inky_frame_7_3", "pimoroni_pico_dv_base_w", "pimoroni_plasma2040w",
    "raspberry_pi_pico_w",
)  # fmt: skip
# An ESP32-S2 or S3 with no PSRAM. The other ESP32s have no drive.
_NO_PSRAM = """
    adafruit_feather_esp32s3_nopsram adafruit_qtpy_esp32s3_nopsram barduino deneyap_mini
    electroniccats_bastwifi espressif_esp32s2_devkitc_1_n4 espressif_esp32s3_devkitc_1_n16
    espressif_esp32s3_devkitc_1_n8 espressif_esp32s3_devkitm_1_n8 espressif_esp32s3_usb_otg_n8
    espressif_saola_1_wroom franzininho_wifi_wroom gravitech_cucumber_m gravitech_cucumber_ms
    heltec_esp32s3_wifi_lora_v3 heltec_wireless_paper lilygo_tdongle_s3 lilygo_tqt_pro_nopsram
    lilygo_ttgo_t8_esp32_s2_wroom m5stack_atoms3 m5stack_atoms3_lite m5stack_atoms3u
    m5stack_cardputer m5stack_cardputer_ros m5stack_dial m5stack_dinmeter m5stack_stamp_s3
    maker_badge mixgo_ce_serial mixgo_ce_udisk morpheans_morphesp-240 muselab_nanoesp32_s2_wroom
    red-s2-wroom smartbeedesigns_bee_data_logger smartbeedesigns_bee_motion_s3
    smartbeedesigns_bee_s3 targett_module_clip_wroom
"""
_PINS = Path(__file__).with_name("pins.txt")


def is_too_small(drive: Drive) -> bool:
    return drive.chip.lower().startswith(_TOO_SMALL)


def can_run_source(board_id: str, chip: str) -> bool:
    """On the emulators, a Pico W's heap is too small, and a SAMD51's does only for a small screen.

    A SAMD51 whose name ends in 20 has a third more memory. PewPew M4's drive is too small.
    """
    if chip.lower().startswith("samd51") and not chip.endswith("20"):
        return board_id in ("pybadge", "pygamer")
    return board_id not in PICO_W_HEAP


def wifi_takes_needed_heap(drive: Drive) -> bool:
    return drive.board_id in (*PICO_W_HEAP, *_NO_PSRAM.split())


def lacks_pin(drive: Drive, name: str) -> bool:
    """Whether `board` is known to have no such pin. Only a Pico's names, such as GP2, are known."""
    number = re.fullmatch(r"GP(\d{1,3})", name)
    if not number:
        return False
    for line in _PINS.read_text(encoding="ascii").splitlines():
        ranges, _, boards = line.partition(": ")
        if drive.board_id in boards.split():
            ends = re.findall(r"(\d+)(?:-(\d+))?", ranges)
            return not any(int(low) <= int(number[1]) <= int(high or low) for low, high in ends)
    return not (drive.chip.lower().startswith("rp2") or "pico" in drive.board_id)
