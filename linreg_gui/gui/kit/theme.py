"""Colours and sizes: light or dark, at the desk or in the lecture hall."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtGui import QColor, QFont, QPalette


@lru_cache(maxsize=512)
def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(QColor(colour).getRgbF(), QColor(other).getRgbF(), strict=True)  # type: ignore[call-overload]
    return QColor.fromRgbF(*(share * a + (1 - share) * b for a, b in pairs)).name()


@dataclass(frozen=True)
class Theme:
    window: str
    card: str
    text: str
    muted: str
    grid: str
    border: str
    accent: str
    good: str
    warning: str
    danger: str
    series: tuple[str, ...]  # from the colour-blind-safe sets of Okabe and Ito, and of Paul Tol
    scale: float = 1.0  # of type and lines

    def colour(self, index: int) -> str:
        return self.series[index % len(self.series)]

    def shade(self, run: int, index: int) -> str:
        """Parts of one run differ in lightness, since a hue always means a run."""
        colour = self.colour(run)
        return (colour, _mixed(colour, self.text, 0.45), self.tint(colour, 0.55))[index % 3]

    @property
    def dark(self) -> bool:
        return QColor(self.card).lightness() < 128

    def font(self, pixels: float = 12, bold: bool = False) -> QFont:
        font = QFont()
        font.setPixelSize(round(pixels * self.scale))
        font.setBold(bold)
        return font

    def tint(self, colour: str, share: float) -> str:
        """The card's colour, with a share of another."""
        return _mixed(colour, self.card, share)

    def palette(self) -> QPalette:
        role = QPalette.ColorRole
        palette = QPalette(QColor(self.card), QColor(self.window))
        colours = {
            self.text: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
            self.card: (role.Base, role.ToolTipBase, role.HighlightedText),
            self.window: (role.AlternateBase,),
            self.accent: (role.Highlight, role.Accent, role.Link),
            self.muted: (role.PlaceholderText,),
        }
        for colour, roles in colours.items():
            for each in roles:
                palette.setColor(each, QColor(colour))
        for each in colours[self.text]:
            palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(self.tint(self.muted, 0.6)))
        return palette

    def style_sheet(self) -> str:
        def px(size: float) -> str:
            return f"{round(size * self.scale)}px"

        def box(colour: str) -> str:
            return (
                f"background: {self.tint(colour, 0.13)}; border-radius: 8px;"
                f"border: 1px solid {self.tint(colour, 0.55)};"
            )

        chosen = self.tint(self.accent, 0.16)
        return f"""
        QWidget {{ font-size: {px(13)}; }}
        [look=card] {{ background: {self.card}; border: 1px solid {self.border};
            border-radius: 8px; }}
        [look=error] {{ {box(self.danger)} }}
        [look=warning] {{ {box(self.warning)} }}
        [look=info] {{ {box(self.accent)} }}
        [look=title] {{ font-weight: 600; font-size: {px(14)}; }}
        [look=large] {{ font-weight: 600; font-size: {px(22)}; }}
        [look=prose] {{ font-size: {px(15)}; }}
        [look=hint] {{ color: {self.muted}; font-size: {px(12)}; }}
        [look=note] {{ color: {self.warning}; font-size: {px(12)}; }}
        QPushButton {{ background: {self.card}; border: 1px solid {self.border};
            border-radius: 6px; padding: {px(3)} {px(10)}; }}
        QPushButton[look=chip] {{ padding: {px(2)} {px(3)}; font-size: {px(12)}; }}
        QPushButton[look=quiet] {{ background: none; border-color: transparent;
            padding: {px(2)} {px(4)}; }}
        QPushButton[look=heading], QPushButton[look=heading]:checked {{ background: none;
            border-color: transparent; padding: 0 {px(2)}; font-weight: 600; font-size: {px(14)}; }}
        QPushButton:hover {{ border-color: {self.accent}; }}
        QPushButton:checked, QPushButton:pressed {{ background: {chosen};
            border-color: {self.accent}; }}
        QPushButton[look=primary] {{ background: {self.accent}; color: {self.card};
            border-color: {self.accent}; font-weight: 600; }}
        QPushButton[look=primary]:disabled {{ background: {self.border}; border: none; }}
        QPushButton:focus {{ border: 2px solid {self.text}; }}
        QCheckBox::indicator:unchecked, QAbstractItemView::indicator:unchecked {{
            width: 12px; height: 12px; border: 1px solid {self.muted}; border-radius: 2px; }}
        QCheckBox::indicator:unchecked:focus {{ border-color: {self.accent}; }}
        NumberField {{ border: 1px solid {self.tint(self.muted, 0.55)}; border-radius: 3px;
            padding: 2px; }}
        NumberField:focus {{ border-color: {self.accent}; }}
        QSlider::groove {{ height: {px(5)}; background: {self.border}; border-radius: 2px; }}
        QSlider::sub-page {{ background: {self.accent}; border-radius: 2px; }}
        QSlider::handle {{ width: 12px; margin: -{px(5)} 0; background: {self.accent};
            border: 1px solid {self.card}; border-radius: 7px; }}
        QSlider::handle:focus {{ border-color: {self.text}; }}
        QTabBar::tab {{ padding: {px(4)} {px(12)}; border: none; color: {self.muted};
            border-bottom: 2px solid transparent; }}
        QTabBar::tab:selected {{ color: {self.accent}; border-bottom-color: {self.accent}; }}
        QTabBar::tab:focus {{ background: {chosen}; }}
        QTableView, QListView, QTreeView, QTextBrowser {{ border: none;
            gridline-color: {self.grid}; }}
        QHeaderView::section {{ background: {self.card}; color: {self.muted}; border: none;
            border-bottom: 1px solid {self.border}; padding: 1px 5px; font-size: {px(12)}; }}
        QTableCornerButton::section {{ background: {self.card}; border: none; }}
        """


LIGHT = Theme(
    window="#f1f3f7",
    card="#ffffff",
    text="#1c2330",
    muted="#586274",
    grid="#e8ebf1",
    border="#d3d9e3",
    accent="#0a66b8",
    good="#00795a",
    warning="#946000",
    danger="#c2331b",
    series=(
        *("#0072b2", "#d55e00", "#009e73", "#aa4499", "#b98100"),
        *("#332288", "#cc6677", "#3a9bd0", "#882255", "#77772a"),
    ),
)
DARK = Theme(
    window="#12161d",
    card="#1d232d",
    text="#e7ebf2",
    muted="#9ba6b8",
    grid="#2a323f",
    border="#394353",
    accent="#66b5f2",
    good="#4cd0a5",
    warning="#f0bb52",
    danger="#ff8570",
    series=(
        *("#56b4e9", "#ee8866", "#44bb99", "#dd8fc4", "#eedd88"),
        *("#a39bf0", "#ffaabb", "#99ddff", "#e69f00", "#bbcc33"),
    ),
)
