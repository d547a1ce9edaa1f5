"""The one object that owns the open project. It lives on the GUI thread.

Only the queue changes the project, and only the controller trains it and moves its cursor.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from linreg_gui.core.descent.state import Cursor
from linreg_gui.core.project import edits
from linreg_gui.core.project.project import Project
from linreg_gui.core.settings.declarations import Settings
from linreg_gui.core.training.run import Run
from linreg_gui.gui.state.display import Display
from linreg_gui.gui.state.document import Document, Source
from linreg_gui.gui.state.notice import Notice
from linreg_gui.gui.state.undo import Edit, UndoStack


class Session(QObject):
    changed = Signal()
    edited = Signal()  # there is something else to undo or redo
    replaced = Signal()  # there is another current run
    rewound = Signal(object)  # by undo or redo, of this Edit
    edits_left_behind = Signal()  # the same data were generated or read again

    def __init__(self, project: Project, source: Source, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.document = Document.untouched(project, source)
        self.history = UndoStack()
        self.left: list[Document] = []  # with unsaved work, when other data took their place
        self.previous: Document | None = None  # the last that was left with any training
        self.draft: Source | None = None  # a table that could not be used yet
        self.notice: Notice | None = None
        self.offer: Notice | None = None  # stays through other changes, until it is answered
        self.racing = False
        self.display = Display()
        self._unedited_by: object = None  # the last drag that made the data afresh
        self._seen: list[Notice | None] = []  # see `answering`

    def copy(self, parent: QObject) -> "Session":
        """For a window that takes over from this one's."""
        twin = Session(self.project, self.source, parent)
        twin.document = self.document
        twin.history = self.history
        twin.left = self.left
        twin.previous = self.previous
        twin.draft = self.draft
        twin.racing = self.racing
        if self.notice and self.notice.level != "info":  # its buttons belong to this window
            twin.notice = replace(self.notice, buttons=())
        twin.display = replace(self.display, needs=frozenset(), hovered=None)
        return twin

    @property
    def project(self) -> Project:
        return self.document.project

    @property
    def source(self) -> Source:
        return self.document.source

    @property
    def run(self) -> Run:
        return self.project.run

    @property
    def epoch(self) -> int:
        return self.project.cursor.epoch

    @property
    def settings(self) -> Settings:
        return self.project.settings

    @property
    def at_end(self) -> bool:
        """At the last epoch, or at the best one that an early stop has kept."""
        return not self.project.missing and self.project.moment.is_final

    def tell(self, notice: Notice | None, draft: Source | None = None) -> None:
        unread = self.notice if self._seen and self.notice is not self._seen[-1] else None
        if unread and notice:
            notice = unread.followed_by(notice)
            draft = draft or self.draft
        self.notice = notice
        self.draft = draft
        self.changed.emit()

    @contextmanager
    def answering(self, seen: Notice | None) -> Iterator[None]:
        """For what is told about a request that was made while the banner held `seen`.

        Trouble that has come up since then has not been read, so it is added to, not replaced.
        """
        self._seen.append(seen)
        try:
            yield
        finally:
            self._seen.pop()

    def drop_draft(self) -> None:
        """Other data are about to be opened, so a question about a draft is void."""
        if self.draft:
            self.notice = self.draft = None

    def move_cursor(self, cursor: Cursor, run: Run | None = None) -> None:
        """`run` is the current one, trained further. Neither is an edit."""
        project = edits.move_cursor(replace(self.project, attempt=run or self.run), cursor)
        self.document = replace(self.document, project=project)
        self.racing &= not project.moment.at_end
        self.changed.emit()

    def set_aim(self, aim: int | None) -> None:
        if aim != self.project.aim:
            self.document = replace(self.document, project=replace(self.project, aim=aim))

    def note_played(self) -> None:
        if self.project.only_followed:
            played = replace(self.project, only_followed=False)
            self.document = replace(self.document, project=played)

    def show(self, **changes: Any) -> None:
        """Change the display."""
        before = self.display
        self.display = replace(self.display, **changes)
        if self.display != before:
            self.changed.emit()

    def set_overlay(self, key: str, on: bool) -> None:
        overlays = self.display.overlays
        self.show(overlays=overlays | {key} if on else overlays - {key})

    def commit(self, edit: Edit, project: Project) -> None:
        """As `open`, but a change that changes nothing is no step for undo."""
        old = self.project
        is_untrained_twin = old.spec == project.spec and old.last_epoch == project.last_epoch == 0
        compared = replace(project, attempt=old.attempt) if is_untrained_twin else project
        if compared == old:
            self.changed.emit()
        else:
            self.open(edit, replace(self.document, project=project))

    def open(self, edit: Edit, document: Document, racing: bool = False) -> None:
        self.history.record(edit, self.document, document)
        self.land(edit, document, racing)

    def land(self, edit: Edit, document: Document, racing: bool = False) -> None:
        """Show the result of an edit that the history holds already."""
        same_drag = edit.gesture is not None and edit.gesture is self._unedited_by
        unedited = same_drag or _loses_edits(self.document, document)
        self._show(edit, document, racing)
        if unedited:
            self._unedited_by = edit.gesture
            self.edits_left_behind.emit()

    def rewind(self, request: Edit, edit: Edit, document: Document) -> None:
        """Show what undoing or redoing `edit` has given."""
        self._clear_notice(request)
        self._show(request, document, racing=False, rewound=edit)

    def _clear_notice(self, edit: Edit) -> None:
        """A message that came after the edit was asked for has not been read yet, and stays."""
        if self.notice is edit.seen or self.notice is None:
            self.notice = self.draft = None

    def _show(
        self, edit: Edit, document: Document, racing: bool, rewound: Edit | None = None
    ) -> None:
        before = self.document
        self.document = document
        if rewound:
            self.rewound.emit(rewound)
        if document.file_state is not before.file_state:
            self._leave(before)
        if document.project.attempt is not before.project.attempt:
            self.racing = racing
            self._clear_notice(edit)
            self.replaced.emit()
        self.edited.emit()
        self.changed.emit()

    def _leave(self, old: Document) -> None:
        """Other data have been opened. Keep what the user may want back."""
        self.display = replace(self.display, selected=frozenset(), hovered=None)
        now_open = self.document.file_state
        self.left = [each for each in self.left if each.file_state is not now_open]
        if old.unsaved:
            self.left.append(old)
        if old.project.kept or old.project.last_epoch:
            self.previous = old
        elif self.previous and self.previous.file_state is now_open:
            self.previous = None


def _loses_edits(before: Document, after: Document) -> bool:
    """When the same data are generated or read again."""
    old, new = before.source, after.source
    regenerated = new.kind == "generated" and before.project.data.recipe is not None
    read_again = new.reading is not None and (new.path, new.text) == (old.path, old.text)
    edited = bool(before.project.data.table.edits) and new is not old
    return edited and (regenerated or read_again)
