"""`predict` reads a short new file as the training file was read."""

import csv

import pytest

from linreg_gui.cli import main


@pytest.mark.parametrize(
    ("trained", "new", "flags"),
    [
        ("Male|male|Male|Female|Female", "MALE|female", []),
        ("NA|NA|EU|AS|AS", "NA|AS", []),
        ("NA|NA|TA|Gd|Gd", "NA|Gd", ["--real", "NA"]),
        ("AA|AA|Aa|aa|aa", "AA|aa", []),
        ("1|1|2|4+|4+", "1|4+", []),
        ("2|2|4+|1|1", "2|1", []),
        ("1Fam|1Fam|Duplex|2Fam|2Fam", "1Fam|2Fam", []),
        ("Total|Total|Partial|None|None", "Total|None", []),
        ("58:00|59:00|1:00:30|1:02:00|59:30", "58:00|59:30", []),
        ("5:30|6:00|7:10|8:00|9:00", "5:30|9:00", ["--minutes", "x"]),
        ("45322|45330|45331|45340|45350", "45322|45350", ["--dates", "x"]),
    ],
)
def test_the_first_and_last_training_values_predict_as_they_did(tmp_path, trained, new, flags):
    def predict(cells):
        (tmp_path / "new.csv").write_text("x\n" + cells.replace("|", "\n") + "\n")
        assert (
            main(["predict", model, str(tmp_path / "new.csv"), "-o", str(tmp_path / "out.csv")])
            == 0
        )
        with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
            return [float(row["prediction"]) for row in csv.DictReader(file)]

    model, rows = (
        str(tmp_path / "model.json"),
        zip(trained.split("|"), [1, 1, 3, 7, 7], strict=True),
    )
    (tmp_path / "old.csv").write_text("x,y\n" + "".join(f"{x},{y}\n" for x, y in rows))
    assert main(["fit", str(tmp_path / "old.csv"), "--features", "x", "-o", model, *flags]) == 0
    first, *_, last = predict(trained)
    assert predict(new) == pytest.approx([first, last])
    if len(set(trained.split("|"))) < 5:  # each level's mean
        assert [first, last] == pytest.approx([1, 7], abs=0.7)


def test_a_code_that_was_a_gap_in_training_is_one_in_a_short_file(tmp_path, capsys):
    (tmp_path / "old.csv").write_text("x,y\n1,2\n2,4\n3,6\n-999,7\n5,10\n")
    (tmp_path / "new.csv").write_text("x\n-999\n4\n")
    model = str(tmp_path / "model.json")
    assert main(["fit", str(tmp_path / "old.csv"), "-o", model]) == 0
    capsys.readouterr()
    assert main(["predict", model, str(tmp_path / "new.csv")]) == 0
    gap, four = csv.DictReader(capsys.readouterr().out.splitlines())
    assert (gap["prediction"], float(four["prediction"])) == ("", pytest.approx(8))
