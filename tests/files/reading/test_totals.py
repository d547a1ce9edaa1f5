import pytest

NAMED = "city,x,y\nA,1,10\nB,2,30\nC,4,20\n"
BARE = "x,y\n1,10\n2,30\n4,20\n7,5\n9,5\n"


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        (NAMED + "Total,7,60\n", (3,)),
        (NAMED + "\nTOTAL:,,60\nSource: us\n", (3,)),
        (NAMED + "合计,2.3,61\n", (3,)),
        (NAMED + "Total 2024,7,60\n", (3,)),
        (NAMED + "Average,2.33,20\n", (3,)),
        (NAMED + "Sum,7,60\nMin,1,10\nMax,4,30\n", (3, 4, 5)),
        (NAMED + "Sum,7,60\nMax,4,30\n", (3, 4)),
        (NAMED + "Average,2.3,20\nStd dev,1.53,10\n", (3, 4)),
        (NAMED + "Mean,2,25\nSD,1.5,10\n", (3, 4)),
        (NAMED + "Min,1,10\nMax,4,30\n", (3, 4)),
        (NAMED + "N,3,3\nMedian,2,20\nClass average:,2.33,20\nTotal,7,60\n", (3, 4, 5, 6)),
        (NAMED + "Mittelwert,2.33,20\nStandardabweichung,1.25,8.16\nSchiefe,0.9,0\n", (3, 4, 5)),
        (NAMED + "平均值,2.33,20\n标准差,1.53,10\n", (3, 4)),
        (NAMED + "Standard deviation,1.53,10\n", (3,)),
        (NAMED + "Median,2,20\nTotal,7,60\n", (3, 4)),
        (NAMED + "Min,1,10\nTotal,7,60\n", (3, 4)),
        (NAMED + "Count,3,3\nTotal,7,60\n", (3, 4)),
        (NAMED + "Total,7,60\nMean score,2.33,20\nMax,4,30\n", (3, 4, 5)),
        (BARE + "Mean score,14\n", (5,)),
        # Max is a student, and SD is South Dakota.
        (NAMED.replace("C,", "Max,") + "Total,7,60\n", (3,)),
        (NAMED.replace("C,", "Max,") + "Average,2.33,20\n", (3,)),
        (NAMED.replace("B,", "SD,") + "Average,2.33,20\n", (3,)),
        (NAMED + ",7,60\n", (3,)),
        (NAMED + "North Total,7,60\nD,1,1\nE,2,2\nSouth Total,3,3\nGrand Total,10,63\n", (3, 6, 7)),
        (NAMED.replace("A,", "Total,7,60\nA,"), (0,)),
        (NAMED + "Land insgesamt,5,5\nD,1,1\n", (3,)),
        (NAMED + "Total,2.5,18\nD,1,1\n", (3,)),
        (NAMED + "Mean,9,9\n", (3,)),
        (NAMED + "Min,0,0\nMax,9,9\nMedian,5,5\n", (3, 4, 5)),
        (NAMED.replace("A,", "Average,2.33,20\nA,"), (0,)),
        (NAMED + "Average,2.33,20\nD,1,1\nE,3,5\nAverage,2,3\n", (3, 6)),
        (NAMED + ",7,60\nD,1,1\nE,3,5\n,4,6\n", (3, 6)),
        (NAMED.replace("A,", "Utopia,11,66\nA,") + "D,1,1\nE,3,5\n", (0,)),
        ("sex,year,y\nAll,1,5\nAll,2,9\nmen,1,2\nmen,2,4\nwomen,1,3\nwomen,2,5\n", (0, 1)),
        (BARE + "Total,70\n", (5,)),
        (BARE + "Mean,14\n", (5,)),
        (BARE + "23,70\n", (5,)),
        ("day,y\n2024-01-01,1\n2024-01-02,2\nTotal,3\n", (2,)),
    ],
)
def test_totals_stay_in_the_table_and_are_listed(read, text, totals):
    table = read(text).table
    assert table.totals == totals
    assert any("totals" in note for note in map(str, table.notes))
    assert not any(column.bad_cells for column in table.columns)


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1,2\n2,4\n3,6\n",
        "firm,y\nShell,5\nTotal,9\nBP,7\n",
        "quality,y\nGood,5\nAverage,4\nPoor,3\nAverage,4\n",
        "name,y\nAnna,5\nBen,4\nMax,5\n",
        "name,y\nAnna,5\nBen,4\nMin,7\nMax,5\n",
        "country,y\nDE,5\nFR,4\nSD,1\nSE,5\n",
        "state,a,b\nAL,0.001,0.004\nNY,0.003,0.002\nOH,0.002,0.001\nSD,0.004,0.003\n",
        "quarter,y\nQ2,5\nQ4,4\nQ1,4\nQ3,5\n",
        "quality,y\nGood,8\nPoor,2\nAverage,5\nExcellent,9\n",
        "film,y\nAlien,5\nHeat,4\nTotal Recall,6\n",
        "film,y\nAlien,5\nMean Girls,9\nHeat,4\nAll Is Lost,6\n",
        "what,y\nMean,5\nMean,4\nMean,6\n",
        "eclipse,y\nTotal,5\nPartial,4\nAnnular,2\nTotal,7\n",
    ],
)
def test_ordinary_rows_are_not_totals(read, text):
    table = read(text).table
    assert (table.totals, len(table)) == ((), text.count("\n") - 1)


def test_the_user_includes_totals(read):
    text = NAMED + "Total,7,60\nMean,2.33,20\n"
    assert read(text, keep_totals=True).table.totals == ()
    assert read(text, real=("Total",)).table.totals == (4,)


def test_values_that_cancel_make_no_total(read):
    signs = [1, 1, -1, 1, -1, -1, 1, 1]  # the last is the sum of the others
    text = "a,b,y\n" + "".join(f"{sign},{sign},{i * i % 7}.5\n" for i, sign in enumerate(signs))
    assert read(text).table.totals == ()
