"""Everything that leaves the window: models, pictures, recordings and predictions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QProgressDialog, QWidget

from linreg_gui.core.analysis.model import Model, model_at
from linreg_gui.core.analysis.studies import Study
from linreg_gui.core.base.errors import AmbiguousError, InputError
from linreg_gui.core.base.messages import Text, joined, say
from linreg_gui.core.base.progress import Progress, part_of
from linreg_gui.core.base.translation import tr
from linreg_gui.core.explain.checkup import Checkup, checkup
from linreg_gui.core.explain.notes import UNTRAINED, unfinished_note
from linreg_gui.core.project.project import START
from linreg_gui.core.training.run import Run
from linreg_gui.files import exports
from linreg_gui.files.atomic import atomic_write, refuse_overwriting, refuse_replacing_data
from linreg_gui.files.exports.predictions import Wanted, predict_file
from linreg_gui.files.exports.study import write_study
from linreg_gui.files.reading import SUFFIXES, ReadOptions
from linreg_gui.gui.export import figures, recording
from linreg_gui.gui.export.pdf import print_pdf
from linreg_gui.gui.kit.dialogs import Dialogs, Kinds
from linreg_gui.gui.kit.threads import Tasks
from linreg_gui.gui.state.controller import Controller
from linreg_gui.gui.state.session import Notice, Session
from linreg_gui.gui.views.base import View
from linreg_gui.gui.views.catalogue import REPORT_VIEWS

QUICK_NUMBERS = 300_000
T = TypeVar("T")


class Exporter(QObject):
    """Its methods raise InputError for the window to show."""

    def __init__(
        self,
        window: QWidget,
        session: Session,
        controller: Controller,
        tasks: Tasks,
        dialogs: Dialogs,
    ) -> None:
        super().__init__(window)
        self._window, self._session, self._controller = window, session, controller
        self._tasks, self._dialogs = tasks, dialogs
        self.drawing = False

    def export(self, key: str, warned: bool = False) -> None:
        kind, project = exports.FORMATS[key], self._session.project
        exports.require_exportable(kind, exports.Subject(project))
        at_cursor = kind.at_cursor and (key != "history" or project.run.last_epoch == 0)
        if at_cursor and not warned and self._warn_if_untrained(partial(self.export, key, True)):
            return
        part = {"data": "edited", "worksheet": "sheet", "replay": "run"}.get(key, "model")
        path = self._destination(str(kind.label), {str(kind.label): (kind.suffix,)}, part)
        if path is None:
            return
        run, drawn = project.run, dict[str, Any]()
        subject = exports.Subject(
            project,
            lambda: {title: figures.png_of(image) for title, image in drawn.items()},
            lambda sheets, _: print_pdf(sheets, list(drawn.values())),
        )

        def work(progress: Progress) -> list[Text]:
            exports.export(path, kind, replace(subject, progress=progress))
            note = unfinished_note(subject.model) if kind.is_model else None
            return [note] if note else []

        def draw(found: Checkup) -> None:
            """Figures can be drawn on this thread only; the rest can be written on another."""
            pictures = figures.report_figures(project, found, kind.figures == "vectors")
            self._in_turns(tr("Drawing the figures…"), pictures, len(REPORT_VIEWS), write)

        def write(pictures: list[tuple[str, Any]]) -> None:
            drawn.update(pictures)
            size = (len(run.dataset.y) + run.last_epoch) * run.problem.size
            self._write(path, work, quick=size < QUICK_NUMBERS and kind.at_cursor and not pictures)

        if kind.figures:
            self._tasks.start(tr("Drawing the figures…"), partial(checkup, project.moment), draw)
        else:
            write([])

    def export_study(self) -> None:
        display = self._session.display
        if not (isinstance(found := display.study, Study) and "study" in display.needs):
            raise InputError(say("There is no study yet. Open the Explore tab."))
        kinds = {"CSV": (".csv",), "JSON": (".json",)}
        if path := self._destination(tr("Study as a table…").rstrip("…"), kinds, found.vary):
            write_study(path, found)
            self._report(path, [])

    def save_picture(self, views: Sequence[View]) -> None:
        kinds = {"PNG": (".png",), "SVG": (".svg",)}
        if path := self._destination(tr("Save a picture"), kinds, _part(views)):
            picture = figures.Figure(views).for_file(path)

            def work(_: Progress) -> list[Text]:
                figures.save_picture(path, picture)
                return []

            self._write(path, work)

    def copy_picture(self, views: Sequence[View]) -> None:
        QGuiApplication.clipboard().setImage(figures.Figure(views).image())

    def record(self, views: Sequence[View]) -> None:
        if missing := self._session.project.missing:
            raise InputError(missing)
        if path := self._destination(tr("Record a GIF"), {"GIF": (".gif",)}, _part(views)):
            run = self._session.run
            self._tasks.start(
                tr("Training to the end…"),
                lambda progress: run.train(progress=progress),
                partial(self._film, path, views),
            )

    def predict_file(
        self, opened: tuple[str, Model] | None, wanted: Wanted, warned: bool = False
    ) -> None:
        """With a model file and its name, or else the weights at the cursor."""
        self._controller.pause()
        project = self._session.project
        if project.missing and not opened:
            raise InputError(project.missing)
        if not (opened or warned) and self._warn_if_untrained(
            partial(self.predict_file, None, wanted, True)
        ):
            return
        model = opened[1] if opened else model_at(project.moment, scored=False)
        if model.status == "diverged":
            raise InputError(say("These weights diverged, so they predict nothing."))
        name = say(
            "run {number} on “{data}”, epoch {epoch}",
            number=project.colour + 1,
            data=project.data.table.name,
            epoch=model.epochs,
        )
        title = say("Predicted with {model}.", model=f"“{opened[0]}”" if opened else name)
        asking = tr("Predict a file with {model}", model=title.values["model"])
        source = self._dialogs.file_to_open(asking, {tr("Tables"): SUFFIXES})
        if source is None:
            return
        stem, kinds = f"{source.stem}-predicted", {"CSV": (".csv",)}
        if path := self._dialogs.file_to_write(tr("Save the predictions"), stem, kinds):
            refuse_overwriting(source, path)
            self._refuse_own_source(path)
            self._predict(model, title, source, path, wanted, ReadOptions())

    def _warn_if_untrained(self, go_on: Callable[[], None]) -> bool:
        moment = self._session.project.moment
        if moment.cursor != START or moment.status == "converged":
            return False

        def anyway() -> None:
            self._session.tell(None)
            go_on()

        def train() -> None:
            self._session.tell(None)
            self._controller.run_to_end()

        buttons = ((say("Run to the end"), train), (say("Use them anyway"), anyway))
        self._session.tell(Notice(UNTRAINED, "warning", buttons))
        return True

    def _predict(
        self,
        model: Model,
        title: Text,
        source: Path,
        path: Path,
        wanted: Wanted,
        options: ReadOptions,
    ) -> None:
        def work(progress: Progress) -> list[Text]:
            predicted = predict_file(model, source, options, wanted, part_of(progress, 0, 2))
            with atomic_write(path) as stream:
                predicted.write(stream, progress=part_of(progress, 1, 2))
            return predicted.notes

        def failed(error: Exception) -> None:
            if isinstance(error, AmbiguousError):
                again = partial(self._predict, model, title, source, path, wanted)
                self._session.tell(Notice.asking(error.question, options, again))
            else:
                self._tasks.failed.emit(error)

        self._write(path, work, failed, about=title)

    def _film(self, path: Path, views: Sequence[View], run: Run) -> None:
        def encode(frames: list[recording.Still]) -> None:
            def work(progress: Progress) -> list[Text]:
                recording.write_gif(path, frames, progress)
                return []

            self._write(path, work)

        total = len(recording.recorded_epochs(run.last_epoch))
        self._in_turns(tr("Recording…"), recording.film(views, run), total, encode)

    def _in_turns(
        self, label: str, made: Iterator[T], total: int, done: Callable[[list[T]], None]
    ) -> None:
        """One for each turn of the event loop, so that Cancel can be pressed."""
        dialog = QProgressDialog(label, tr("Cancel"), 0, total + 1, self._window)
        dialog.setWindowTitle("linreg-gui")
        dialog.setWindowModality(Qt.WindowModality.WindowModal)
        dialog.show()
        found, self.drawing = list[T](), True

        def turn() -> None:
            cancelled, each = dialog.wasCanceled(), None
            try:
                each = None if cancelled else next(made, None)
            finally:
                if each is None:
                    self.drawing = False
                    dialog.hide()
                    dialog.deleteLater()
                    self._session.changed.emit()  # the views go back to the cursor
            if each is not None:
                found.append(each)
                dialog.setValue(len(found))
                QTimer.singleShot(1, dialog, turn)
            elif not cancelled:
                done(found)

        QTimer.singleShot(1, dialog, turn)

    def _destination(self, title: str, kinds: Kinds, part: str) -> Path | None:
        stem = Path(str(self._session.project.data.table.name)).stem
        path = self._dialogs.file_to_write(title, f"{stem}-{part}", kinds)
        if path:
            self._refuse_own_source(path)
        return path

    def _refuse_own_source(self, path: Path) -> None:
        refuse_replacing_data(self._session.project.data, path)
        if source := self._session.source.path:
            refuse_overwriting(source, path)

    def _write(
        self,
        path: Path,
        work: Callable[[Progress], list[Text]],
        failed: Callable[[Exception], None] | None = None,
        quick: bool = False,
        about: Text = "",
    ) -> None:
        label = tr("Writing {name}…", name=path.name)
        report = partial(self._report, path, about=about)
        self._tasks.start(label, work, report, failed, quick, lasting=True)

    def _report(self, path: Path, notes: list[Text], about: Text = "") -> None:
        text = joined([say("Saved “{name}”.", name=path.name), *filter(None, [about]), *notes], " ")
        self._session.tell(Notice(text, "warning" if notes else "info"))


def _part(views: Sequence[View]) -> str:
    return views[0].key if len(views) == 1 else "training"
