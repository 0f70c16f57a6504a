"""Threads, signals, workers, memory, the notebook and the manual's examples."""

import multiprocessing
import os
import pickle
import re
import shutil
import signal
import subprocess
import sys
import threading
from importlib import metadata
from pathlib import Path

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

import multum

ROOT = Path(__file__).parents[2]


def picture(model, texture=None, probe=None):
    return multum.render(model, texture, size=(300, 200), shading="pbr", environment=probe, threads=2).color


def test_pickles_need_none_of_their_files(ring, slider, noise, tmp_path):
    multum.save_image(noise / 100, tmp_path / "sky.hdr")
    mesh = multum.Mesh(multum.cube().positions, multum.cube().indices, multum.cube().uvs, colors=noise[0, :24])
    jobs = [
        (multum.load_model(ring),),
        (multum.load_model(slider),),
        (multum.Model([(mesh, noise)]),),
        (mesh, multum.Texture(noise).with_filter("nearest"), multum.LightProbe(tmp_path / "sky.hdr")),
    ]
    pictures = [picture(*job) for job in jobs]
    shutil.rmtree(tmp_path)
    for job, expected in zip(jobs, pictures, strict=True):
        assert np.array_equal(picture(*pickle.loads(pickle.dumps(job))), expected)


def draw_again(frame, results):
    frame.view().draw(multum.sphere(), multum.Phong())
    results.put(frame.image())


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_can_use_a_frame_whose_threads_it_lacks():
    frame = multum.Frame(400, 300, threads=2)
    frame.view().draw(multum.sphere(), multum.Phong())
    expected = frame.image()
    frame.clear()
    context = multiprocessing.get_context("fork")
    results = context.Queue()
    child = context.Process(target=draw_again, args=(frame, results))
    child.start()
    assert np.array_equal(results.get(timeout=60), expected)
    child.join()


def test_spawned_workers_draw_the_same(ring):
    model = multum.load_model(ring)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert np.array_equal(pool.apply(multum.render, (model,)).color, multum.render(model).color)


@pytest.mark.parametrize("pipeline", ["tiled", "reference"])
def test_a_long_draw_lets_other_threads_run_and_answers_ctrl_c(pipeline):
    frame = multum.Frame(2048, 2048, pipeline=pipeline, threads=2)
    places = np.broadcast_to(multum.scale(9), (4000, 4, 4))  # minutes of work

    def interrupt_once_it_is_busy():
        while True:
            try:
                frame.show("none")
            except multum.Error:
                return os.kill(os.getpid(), signal.SIGINT)
            threading.Event().wait(0.05)

    signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background starts out ignoring it
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, interrupt_once_it_is_busy).start()
        frame.view().draw_instances(multum.quad(), places, multum.Phong(), blend="over", depth_write=False)
        frame.image()
    frame.clear((1, 0, 0))
    assert (frame.image() == (255, 0, 0, 255)).all()


@pytest.mark.parametrize("shader", ["multum.Phong()", "lambda f: f.normal"])
def test_python_may_exit_while_a_daemon_thread_draws(shader):
    source = f"""
import threading, time, multum
def draw():
    while True:
        multum.Frame(99, 99).view().draw(multum.sphere(), {shader})
threading.Thread(target=draw, daemon=True).start()
time.sleep(0.2)"""
    subprocess.run([sys.executable, "-c", source], check=True, timeout=60)


def test_a_shader_that_draws_with_itself_does_not_overflow_the_stack():
    def endless(_):
        multum.Frame(2, 2).view().fill(endless)

    with pytest.raises(multum.Error, match="nested"):
        endless(None)


def test_ten_thousand_frames_take_no_more_memory_than_a_hundred(noise):
    def resident_after(count):
        for i in range(count):
            multum.render(mesh, texture, size=(48, 48), eye=(3, i % 7, 2), ids=i % 10 == 0)
            multum.Frame(24, 24).view().draw(mesh, texture if i % 10 == 0 else multum.Phong(texture))
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")

    mesh, texture = multum.cube(), multum.Texture(noise)
    early = resident_after(100)
    # The allocators round up, by less than would hide a leak of 100 bytes in each frame.
    assert resident_after(10_000) - early < 1e6


def test_the_wheel_needs_only_numpy(program):
    assert [re.split(r"\W", need)[0] for need in metadata.requires("multum")] == ["numpy"]
    assert program("--version").split()[1] == multum.__version__ == metadata.version("multum")
    linked = subprocess.run(["ldd", multum._core.__file__], capture_output=True, text=True, check=True).stdout
    outside = [line.split()[0] for line in linked.splitlines() if "=>" in line and "/multum/" not in line]
    assert all(re.match(r"lib(c|m|stdc\+\+|gcc_s|pthread|dl)\.so", name) for name in outside), outside


def test_the_notebook_runs_and_shows_its_pictures(tmp_path):
    notebook = nbformat.read(ROOT / "python/tour.ipynb", as_version=4)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    kinds = [kind for cell in notebook.cells for output in cell.get("outputs", []) for kind in output.get("data", {})]
    assert kinds.count("image/png") >= 5 and "text/html" in kinds


def test_the_manuals_examples_run(ring, tmp_path):
    for name in "cow.obj", "helmet.glb":
        shutil.copy(ring, tmp_path / name)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
    programs = [block for block in blocks if "__main__" in block]
    assert len(programs) == 1
    for source in *programs, "".join(block for block in blocks if block not in programs):
        (tmp_path / "example.py").write_text(source)
        subprocess.run([sys.executable, "example.py"], cwd=tmp_path, check=True)
    assert len(list(tmp_path.glob("view-*.png"))) == 36
