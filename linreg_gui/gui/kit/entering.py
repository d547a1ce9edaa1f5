"""Text that has been typed, but not yet entered."""

from PySide6.QtWidgets import QAbstractItemView, QAbstractSpinBox, QLineEdit, QWidget


def enter_what_is_typed(window: QWidget) -> None:
    """A field or a cell takes its text only when it loses the focus, and a shortcut leaves that."""
    field = window.focusWidget()
    if not isinstance(field, QLineEdit | QAbstractSpinBox):
        return
    holder = field.parentWidget()
    view = holder.parentWidget() if holder else None
    if isinstance(view, QAbstractItemView):
        view.commitData(field)
    elif isinstance(field, QAbstractSpinBox):
        field.interpretText()
    elif field.isModified():
        field.editingFinished.emit()
