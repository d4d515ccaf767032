"""Progress, and the threads that report it."""

import io
from threading import Event

import pytest

from pokercalc.running import progress as module
from pokercalc.running.threads import share


@pytest.mark.parametrize(
    ("quiet_seconds", "setting", "shown"), [(0, "1", True), (1e9, "1", False), (0, "0", False)]
)
def test_only_slow_work_shows_progress(monkeypatch, capsys, quiet_seconds, setting, shown):
    monkeypatch.setattr(module, "QUIET_SECONDS", quiet_seconds)
    monkeypatch.setenv("POKERCALC_PROGRESS", setting)
    with module.progress("Working", 8) as report:
        report(2)
    out, err = capsys.readouterr()
    assert (out, "Working: 25%" in err) == ("", shown)


@pytest.mark.parametrize("missing", [True, False])
def test_progress_goes_nowhere_when_standard_error_is_closed(monkeypatch, capsys, missing):
    closed = io.StringIO()
    closed.close()
    monkeypatch.setattr(module, "QUIET_SECONDS", 0)
    monkeypatch.delenv("POKERCALC_PROGRESS", raising=False)
    monkeypatch.setattr("sys.stderr", None if missing else closed)
    with module.progress("Working", 8) as report:
        report(2)
    assert capsys.readouterr().out == ""


def test_an_error_in_another_thread_reaches_the_caller():
    failed = Event()

    def work(job, tally):
        if tally == "the caller's":
            assert failed.wait(60)
        else:
            failed.set()
            raise MemoryError

    with pytest.raises(MemoryError):
        share(work, range(2), ["the caller's", "another's"], "Working")
