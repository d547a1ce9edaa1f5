"""Everything that leaves the window: models, pictures, recordings and predictions."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QProgressDialog, QWidget

from linreg_gui.core.analysis.model import Model, model_at
from linreg_gui.core.base.errors import AmbiguousError, InputError
from linreg_gui.core.base.messages import Text, joined, say
from linreg_gui.core.base.translation import tr
from linreg_gui.core.project.project import Project
from linreg_gui.core.training.run import Run
from linreg_gui.files import exports
from linreg_gui.files.atomic import atomic_write, refuse_overwriting
from linreg_gui.files.exports.predictions import predict_file, unfinished_note
from linreg_gui.files.exports.spreadsheet import write_text
from linreg_gui.files.reading import SUFFIXES, ReadOptions
from linreg_gui.gui.export import figures, recording
from linreg_gui.gui.kit.dialogs import Dialogs, Kinds
from linreg_gui.gui.kit.threads import Progress, Tasks
from linreg_gui.gui.state.session import Notice, Session
from linreg_gui.gui.views.base import View

QUICK_NUMBERS = 300_000


class Exporter(QObject):
    """Its methods raise InputError for the window to show."""

    def __init__(self, window: QWidget, session: Session, tasks: Tasks, dialogs: Dialogs) -> None:
        super().__init__(window)
        self._window, self._session, self._tasks, self._dialogs = window, session, tasks, dialogs

    def export(self, key: str) -> None:
        kind, project = exports.FORMATS[key], self._snapshot()
        exports.require_exportable(kind, exports.Subject(project))
        path = self._destination(str(kind.label), {str(kind.label): (kind.suffix,)})
        if path is None:
            return
        # Figures can be drawn on this thread only; the rest can be written on another.
        drawn = figures.report_figures(project) if kind.has_figures else {}
        subject = exports.Subject(project, lambda: drawn)

        def work(progress: Progress) -> list[Text]:
            exports.export(path, kind, replace(subject, progress=progress))
            return unfinished_note(subject.model) if kind.is_model else []

        run = project.run
        size = (len(run.dataset.y) + run.last_epoch) * run.problem.size
        self._write(path, work, quick=size < QUICK_NUMBERS)

    def save_picture(self, views: Sequence[View]) -> None:
        kinds = {"PNG": (".png",), "SVG": (".svg",)}
        if path := self._destination(tr("Save a picture"), kinds, views):
            figures.Figure(views).save(path)
            self._report(path, [])

    def copy_picture(self, views: Sequence[View]) -> None:
        QGuiApplication.clipboard().setImage(figures.Figure(views).image())

    def record(self, views: Sequence[View]) -> None:
        if path := self._destination(tr("Record a GIF"), {"GIF": (".gif",)}, views):
            run = self._session.run.copy()
            self._tasks.start(
                tr("Training to the end…"),
                lambda progress: run.train(progress=progress),
                partial(self._film, path, views),
            )

    def predict_file(self, model: Model | None) -> None:
        """With the given model, or else the weights at the cursor."""
        model = model or model_at(self._session.run, self._session.cursor)
        if model.status == "diverged":
            raise InputError(tr("These weights diverged, so they predict nothing."))
        source = self._dialogs.file_to_open(tr("Predict a file"), {tr("Tables"): SUFFIXES})
        if source is None:
            return
        name = f"{source.stem}-predicted"
        if path := self._dialogs.file_to_write(
            tr("Save the predictions"), name, {"CSV": (".csv",)}
        ):
            refuse_overwriting(source, path)
            self._refuse_own_source(path)
            missing = self._session.source.options.missing
            self._predict(model, source, path, ReadOptions(missing=missing))

    def _predict(self, model: Model, source: Path, path: Path, options: ReadOptions) -> None:
        def work(progress: Progress) -> list[Text]:
            predicted = predict_file(model, source, options, progress)
            progress(1.0)
            with atomic_write(path) as stream:
                write_text(stream, predicted.text)
            return predicted.notes

        def failed(error: Exception) -> None:
            if isinstance(error, AmbiguousError):
                again = partial(self._predict, model, source, path)
                self._session.tell(Notice.asking(error.question, options, again))
            else:
                self._tasks.failed.emit(error)

        self._write(path, work, failed)

    def _film(self, path: Path, views: Sequence[View], run: Run) -> None:
        """A frame for each turn of the event loop, so that Cancel can be pressed."""
        total = len(recording.recorded_epochs(run.last_epoch))
        dialog = QProgressDialog(tr("Recording…"), tr("Cancel"), 0, total + 1, self._window)
        dialog.setWindowTitle("linreg-gui")
        dialog.setWindowModality(Qt.WindowModality.WindowModal)
        dialog.show()
        frames, images = recording.film(views, run), list[QImage]()

        def finish() -> None:
            dialog.hide()
            dialog.deleteLater()
            self._session.changed.emit()  # the views go back to the cursor

        def encode(progress: Progress) -> list[Text]:
            recording.write_gif(path, images, progress)
            return []

        def shoot() -> None:
            if dialog.wasCanceled():
                finish()
            elif (image := next(frames, None)) is None:
                finish()
                self._write(path, encode)
            else:
                images.append(image)
                dialog.setValue(len(images))
                QTimer.singleShot(0, dialog, shoot)

        shoot()

    def _snapshot(self) -> Project:
        """Safe to read on another thread while the run goes on."""
        return replace(self._session.project, run=self._session.run.copy())

    def _destination(self, title: str, kinds: Kinds, views: Sequence[View] = ()) -> Path | None:
        stem = Path(str(self._session.project.data.table.name)).stem
        part = (views[0].key if len(views) == 1 else "training") if views else "model"
        path = self._dialogs.file_to_write(title, f"{stem}-{part}", kinds)
        if path:
            self._refuse_own_source(path)
        return path

    def _refuse_own_source(self, path: Path) -> None:
        if source := self._session.source.path:
            refuse_overwriting(source, path)

    def _write(
        self,
        path: Path,
        work: Callable[[Progress], list[Text]],
        failed: Callable[[Exception], None] | None = None,
        quick: bool = False,
    ) -> None:
        label = tr("Writing {name}…", name=path.name)
        self._tasks.start(label, work, partial(self._report, path), failed, quick, lasting=True)

    def _report(self, path: Path, notes: list[Text]) -> None:
        text = joined([say("Saved “{name}”.", name=path.name), *notes], " ")
        self._session.tell(Notice(text, "warning" if notes else "info"))
