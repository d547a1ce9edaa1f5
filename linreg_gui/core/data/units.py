"""Converting values between units, where that is certain."""

import re
import unicodedata
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from linreg_gui.core.base.arrays import Floats

FRACTION = "fraction"  # a share of 1, as a workbook stores a cell that it shows as 20%


class _Unit(NamedTuple):
    quantity: str
    size: Fraction  # in the quantity's base unit
    zero: Fraction = Fraction(0)  # where its own zero lies, in the base unit


# For each quantity: a size, then the spellings. Symbols keep their letter case (mW, MW). Left out
# because they have several meanings: k, K, M, ton, gallon, oz, pound, kr, ¥ and a month in days.
_UNITS = {
    "share": f"1 {FRACTION}|1/100 % percent pct prozent|1/1000 ‰ permille|1e-6 ppm",
    "length": "1 m meter metre 米|1e3 km kilometer kilometre 公里|1e-1 dm|"
    "1e-2 cm centimeter centimetre 厘米|1e-3 mm millimeter millimetre 毫米|1e-6 μm um|1e-9 nm|"
    "0.0254 in inch inches|0.3048 ft foot feet|0.9144 yd yard|1609.344 mi mile",
    "area": "1 m2 sqm qm 平方米 平米|1e6 km2 sqkm|1e-2 dm2|1e-4 cm2|1e-6 mm2|1e4 ha hectare|"
    "0.09290304 ft2 sqft|0.00064516 in2 sqin|4046.8564224 acre|2589988.110336 mi2 sqmi",
    "volume": "1 l L liter litre dm3|1e3 m3|1e2 hl hL|1e-1 dl dL|1e-2 cl cL|"
    "1e-3 ml mL cm3 cc milliliter millilitre|1e-6 μl μL ul uL mm3",
    "mass": "1 g gram 克|1e3 kg Kg KG kilogram kilo 公斤 千克|1e6 t tonne|1e-3 mg milligram|"
    "1e-6 μg ug mcg|1e-9 ng|453.59237 lb lbs",
    "time": "1 s sec second 秒|1e-3 ms millisecond|1e-6 μs|1e-9 ns|60 min minute 分钟|"
    "3600 h hr hrs hour 小时|86400 d day 天|604800 wk week",
    "calendar": "1 month|12 yr yrs year",
    "speed": "1 m/s|5/18 km/h kmh kph|0.44704 mph",
    "pressure": "1 Pa|1e2 hPa mbar|1e3 kPa|1e6 MPa|1e9 GPa|1e5 bar|101325 atm",
    "energy": "1 J|1e3 kJ|1e6 MJ|3600 Wh|3.6e6 kWh|3.6e9 MWh|3.6e12 GWh|4184 kcal",
    "power": "1 W watt|1e-3 mW|1e3 kW kilowatt|1e6 MW|1e9 GW",
    "force": "1 N newton|1e-3 mN|1e3 kN",
    "voltage": "1 V volt|1e-3 mV|1e-6 μV|1e3 kV",
    "current": "1 A amp ampere|1e-3 mA|1e-6 μA",
    "frequency": "1 Hz|1e3 kHz|1e6 MHz|1e9 GHz",
    "euro": "1 € EUR euro",
    "sterling": "1 £ GBP",
    "US dollar": "1 US$ USD",
    "yuan": "1 元 CNY RMB",
    "rupee": "1 ₹ INR",
    "złoty": "1 zł PLN",
    "koruna": "1 Kč CZK",
}
_CELSIUS = _Unit("temperature", Fraction(1))
_FAHRENHEIT = _Unit("temperature", Fraction(5, 9), Fraction(-160, 9))
_TEMPERATURES = {
    **dict.fromkeys(("°C", "degC", "celsius"), _CELSIUS),
    **dict.fromkeys(("°F", "degF", "fahrenheit"), _FAHRENHEIT),
    "kelvin": _Unit("temperature", Fraction(1), Fraction("-273.15")),
}
# A bare $ is whichever dollar the other column names.
_DOLLARS = {"US$", "USD", "CAD", "AUD", "NZD", "C$", "A$", "dollar", "dollars"}


def convert(values: Floats, found: str, wanted: str) -> Floats | None:
    """From the unit `found` to the unit `wanted`; None unless that is certain."""
    found = _plain(found)
    wanted = _plain(wanted)
    if _singular(found) == _singular(wanted):
        return values
    if "$" in (found, wanted) and {found, wanted} & _DOLLARS:
        return values
    source = _known(found)
    target = _known(wanted)
    if source is None or target is None or source.quantity != target.quantity:
        return None
    ratio = source.size / target.size
    shift = (source.zero - target.zero) / target.size
    # Dividing by 100 rounds once; multiplying by 0.01 would round twice.
    return values * float(ratio.numerator) / float(ratio.denominator) + float(shift)


def is_known(unit: str) -> bool:
    return _known(_plain(unit)) is not None


def _plain(unit: str) -> str:
    """One spelling for ㎡, m², m^2 and m2, or for sq ft and sq. ft."""
    return re.sub(r"[\s.^]", "", unicodedata.normalize("NFKC", unit.replace("º", "°")))


def _singular(unit: str) -> str:
    """Only words have plurals and ignore letter case: ms is not several m."""
    return unit.lower().removesuffix("s") if len(unit) > 3 and unit.isalpha() else unit


def _known(unit: str) -> _Unit | None:
    return _spellings().get(unit) or _spellings().get(_singular(unit))


@cache
def _spellings() -> dict[str, _Unit]:
    units = dict(_TEMPERATURES)
    for quantity, entries in _UNITS.items():
        for size, *names in map(str.split, entries.split("|")):
            units |= dict.fromkeys(names, _Unit(quantity, Fraction(size)))
    return {_singular(name): unit for name, unit in units.items()} | units
