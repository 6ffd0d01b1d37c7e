import json
from contextlib import ExitStack, closing

import pytest
from click.testing import CliRunner
from gui.driver import Driver
from PIL import Image, ImageChops, ImageSequence
from stage.theatre import write_theatre

from maiar.cli import program
from maiar.present.display_list import rasters_in

RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)


@pytest.fixture
def room(tmp_path):
    """The theatre's room alone, at a pixel to a unit."""

    def start(**parts):
        driver = Driver.start(write_theatre(tmp_path, **parts), size=(1000, 500))
        stack.enter_context(closing(driver.interface)).room_only = True
        return driver

    with ExitStack() as stack:
        yield start


def box_of(image, colour):
    red, green, blue = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, colour)).split()
    return ImageChops.add(ImageChops.add(red, green), blue).point(lambda level: 255 * (level < 30)).getbbox()


def test_a_figure_stands_on_its_feet_at_its_scale_and_is_mirrored(room):
    driver = room(picture='<perspective top="300" top-scale="0.5" bottom="500" bottom-scale="1.5"/>')
    assert box_of(driver.picture(), RED) == (80, 300, 120, 400)
    assert driver.picture().getpixel((115, 315)) == BLACK
    driver.click_at(60, 499)
    driver.play.stage.rest()
    driver.click_at(40, 499)
    assert box_of(driver.picture(), RED) == pytest.approx((10, 349, 70, 499), abs=1)
    assert driver.picture().getpixel((17, 372)) == BLACK


@pytest.mark.parametrize(("baseline", "colour"), [(401, BLUE), (400, RED)])
def test_a_layer_hides_a_figure_whose_feet_are_above_its_baseline(room, baseline, colour):
    driver = room(picture=f'<layer src="block.svg" x="50" y="340" width="100" depth="5" baseline="{baseline}"/>')
    assert driver.picture().getpixel((100, 380)) == colour


def test_a_polygon_hotspot_leaves_the_rest_of_its_box_to_the_floor(room):
    driver = room()
    assert driver.picture()
    keys = [next(driver.interface.canvas.targets_at(*point)).key for point in ((710, 210), (790, 280), (100, 350))]
    assert keys == [("thing", "bell"), "floor", "floor"]


def test_an_exit_that_has_scrolled_out_of_sight_has_an_arrow_that_takes_it(room):
    walkway = '<walkway points="900,300 3000,300 3000,500 900,500"/>'
    driver = room(hall_src="wide.svg", picture_attributes='scroll="true"', picture=walkway)

    def east():
        driver.picture()
        return [seen.centre for seen, _, target in driver.interface.canvas.targets if target.key == ("exit", "east")]

    assert east() == [(980, 300)]
    driver.play.stage.walk_to(2500, 400)
    ((x, y),) = east()
    assert x < 50
    driver.click_at(x, y)
    assert driver.holds("player in yard")


@pytest.mark.parametrize("x", [100, 500, 950])
def test_the_strip_rises_beside_the_figure_and_not_over_it(tmp_path, x):
    essay = "<description>" + "\n\n".join(f"Verse {number}." for number in range(9)) + "</description>"
    driver = Driver.start(write_theatre(tmp_path, bell=essay), "cinema", (1280, 800))
    with closing(driver.interface):
        driver.play.stage.walk_to(x, 480)
        assert driver.picture()
        driver.enter("x bell")
        assert driver.picture()
        story, figure = driver.box("transcript"), driver.interface.painter.room.box_of("player")
        assert story.y < figure.bottom and not story.overlap(figure).area
        assert "Verse 0." in driver.story and "Verse 8." in driver.story


def test_the_camera_follows_and_walking_needs_no_new_art(room):
    walkway = '<walkway points="900,300 3000,300 3000,500 900,500"/>'
    driver = room(hall_src="wide.svg", picture_attributes='scroll="true"', picture=walkway)
    assert box_of(driver.picture(), RED)[0] == 80
    drawn = set(rasters_in(driver.interface.canvas.items))
    for x, left in [(900, 480), (900, 480), (999, 480), (999, 480), (900, 680)]:
        driver.click_at(x, 450)
        driver.interface.mouse_leave()
        driver.interface.drawn_canvas()
        driver.interface.update(0.4)
        assert set(rasters_in(driver.interface.canvas.items)) <= drawn
        assert box_of(driver.picture(), RED)[0] == pytest.approx(left, abs=3)


def test_a_trimmed_and_padded_frame_is_put_back_in_its_place(room, tmp_path):
    sheet = Image.new("RGBA", (20, 12), BLUE)
    sheet.paste((0, 0, 0, 0), (8, 0, 14, 8))
    sheet.paste(RED, (9, 1, 13, 7))
    sheet.save(tmp_path / "ada.png")
    frame = {
        "frame": {"x": 8, "y": 0, "w": 6, "h": 8},
        "spriteSourceSize": {"x": 5, "y": 2, "w": 4, "h": 6},
        "sourceSize": {"w": 10, "h": 10},
    }
    (tmp_path / "ada.json").write_text(json.dumps({"frames": [frame], "meta": {"size": {"w": 20, "h": 12}}}))
    picture = room(costume='<costume sheet="ada.json" height="100"/>').picture()
    assert box_of(picture, RED) == (100, 320, 140, 380)
    assert box_of(picture.crop((0, 0, 300, 500)), BLUE) is None


def test_a_figure_whose_art_is_missing_is_the_skins_person(room):
    assert ImageChops.difference(
        room(costume='<costume src="lost.png"/>').picture(), room(costume="").picture()
    ).getbbox()


def shoot(folder, name, *options):
    (folder / "script.txt").write_text("take cup\npush bell\n")
    arguments = [write_theatre(folder), folder / name, "--script", folder / "script.txt", "--room", "--size", "500x250"]
    result = CliRunner().invoke(program, ["screenshot", *map(str, arguments), *options])
    return Image.open(folder / name) if result.exit_code == 0 else result.output


def test_a_screenshot_is_at_rest_or_so_long_after_the_last_command(tmp_path):
    with shoot(tmp_path, "rest.png") as rest, shoot(tmp_path, "walk.png", "--after", "0.6") as walk:
        assert box_of(rest, RED) == (340, 150, 360, 200)
        # 120 units along the way from 460,440 to 700,400, in the walk's third frame.
        assert box_of(walk, (255, 128, 0)) == pytest.approx((279, 160, 299, 210), abs=1.5)
    assert "from 0 to 600" in shoot(tmp_path, "never.png", "--after", "nan")


def test_a_gif_is_the_film_of_the_whole_script(tmp_path):
    with shoot(tmp_path, "film.gif") as film:
        frames = [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(film)]
    assert box_of(frames[0][0], RED) == (40, 150, 60, 200) and box_of(frames[-1][0], RED) == (340, 150, 360, 200)
    assert len(frames) > 50 and sum(duration for _, duration in frames) == pytest.approx(7100, abs=200)
