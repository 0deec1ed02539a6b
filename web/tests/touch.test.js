// The game on a phone, held either way up.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Fingers } from "./fingers.js";
import { PHONE, PHONE_ON_ITS_SIDE, PRACTICE, TABLET, Visit, sleep, until } from "./visit.js";

/** Without a GPU, three pixels for one would only make these slow. */
const coarse = (screen) => ({ ...screen, deviceScaleFactor: 1.5 });

async function onPhone(t, link, screen = PHONE) {
  const visit = await Visit.first(t, link, { screen: coarse(screen) });
  return [visit, await Fingers.on(visit)];
}

for (const [way, screen] of [
  ["upright", PHONE],
  ["on its side", PHONE_ON_ITS_SIDE],
]) {
  test(`${way}: one thumb slides the shuttle while the other throws`, async (t) => {
    const [visit, fingers] = await onPhone(t, PRACTICE, screen);
    await fingers.put(1, ".slide");
    await visit.staysStill();
    await fingers.put(2, '[data-button="a"]');
    await fingers.slide(1, -40);
    await visit.shuttleReaches("to the left", (x) => x < 112);
    await fingers.lift(2);
    await fingers.slide(1, 80);
    await visit.shuttleReaches("to the right", (x) => x > 195);
    await fingers.lift(1);
    await visit.staysStill();
    await fingers.press("pause");
    await visit.isOn("Pause");
    assert.ok((await visit.result()).throws > 0);
  });
}

test("a tap on the strip throws once, and a slide does not", async (t) => {
  const [visit, fingers] = await onPhone(t, PRACTICE);
  await fingers.put(1, ".slide");
  await fingers.slide(1, 30);
  await fingers.lift(1);
  await visit.wait(70);
  await fingers.tap(".slide");
  await visit.wait(100);
  assert.equal((await visit.result()).throws, 1);
});

test("a thumb that is down already steers when play begins, or when the other is lifted", async (t) => {
  const [visit, fingers] = await onPhone(t, PRACTICE);
  await fingers.press("pause");
  await fingers.put(1, '.cross [data-button="right"]');
  await fingers.press("a");
  await visit.isOn("Play");
  await visit.staysStill();
  await fingers.slide(1, -50);
  await visit.shuttleReaches("to the left", (x) => x < 105);
  await fingers.put(2, { x: 40, y: 600 });
  await fingers.lift(1);
  await fingers.slide(2, 90);
  await visit.shuttleReaches("to the right", (x) => x > 195);
});

test("with pads, a thumb can roll from one to the other, and nothing sticks", async (t) => {
  const [visit, fingers] = await onPhone(t, "");
  await fingers.press("up up a down down a up up right");
  assert.match(await visit.stored("settings.toml"), /\ntouch = "pads"/);
  await visit.go(PRACTICE);
  const [left, right] = ["left", "right"].map((way) => `.pads [data-button="${way}"]`);
  await fingers.put(1, left);
  await visit.shuttleReaches("at the left", (x) => x < 25);
  await fingers.put(1, right);
  await visit.shuttleReaches("on its way", (x) => x > 30);
  await fingers.slide(1, 0, -200);
  await visit.staysStill();
  await fingers.lift(1);

  await fingers.put(1, right);
  await fingers.cancel();
  await visit.staysStill();
  assert.equal(await visit.page.$(".held"), null);
  assert.ok((await visit.shuttle()) < 295, "the wall stopped it, so nothing was shown");
});

test("two players each have a side", async (t) => {
  const [visit, fingers] = await onPhone(t, `${PRACTICE}&players=2`, PHONE_ON_ITS_SIDE);
  await fingers.put(1, "#first .slide");
  await fingers.put(2, "#second .slide");
  await fingers.slide(1, -35);
  await fingers.slide(2, 35);
  await visit.shuttleReaches("to the left", (x) => x < 60, 0);
  await visit.shuttleReaches("to the right", (x) => x > 260, 1);
});

test("a puzzle is undone, lost, tried again and solved by touch alone", async (t) => {
  const [visit, fingers] = await onPhone(t, "");
  // Two moths, one above the other, over where the shuttle starts.
  await visit.drop(
    "pair.toml",
    'name = "Pair"\nthrows = 2\nquilts = 0\n[[cast]]\nmoths = "D\\nD"\n',
  );
  await visit.isOn("Play");
  const throwOnce = async () => {
    await fingers.press("a");
    await visit.wait(150);
  };
  const missTwice = async () => {
    await fingers.put(1, ".slide");
    await fingers.slide(1, -50);
    await visit.shuttleReaches("to the left", (x) => x < 115);
    await fingers.lift(1);
    await throwOnce();
    await fingers.press("a");
    await visit.isOn("PuzzleResult");
    await visit.comesToRest();
  };
  await visit.wait(150);
  await missTwice();
  await fingers.press("b");
  await visit.isOn("Play");
  await fingers.press("b pause");
  assert.equal((await visit.result()).throws, 0);
  await fingers.press("a");
  await visit.isOn("Play");

  await missTwice();
  await fingers.tap(await visit.placeOf(60, 172));
  await visit.isOn("Play");
  await visit.wait(150);
  await throwOnce();
  await fingers.press("a");
  await visit.isOn("PuzzleResult");
  const { outcome, throws } = await visit.result();
  assert.deepEqual([outcome, throws], ["cleared", 2]);
});

test("the puzzles' pages are turned and picked by tapping, and a link opens one", async (t) => {
  const [visit, fingers] = await onPhone(t, "");
  await fingers.press("a down down down a");
  await visit.isOn("Puzzles");
  await fingers.tap(await visit.placeOf(220, 36));
  await fingers.press("a");
  assert.equal(await visit.screen(), "Puzzles", "the second page is locked");
  await fingers.tap(await visit.placeOf(100, 36));
  await fingers.tap(await visit.placeOf(70, 61));
  await visit.isOn("Play");
  assert.equal((await visit.result()).level, "puzzle-2");

  await visit.go("?level=puzzle-3");
  await fingers.press("pause up a");
  await visit.isOn("Puzzles");
});

test("from the title to a signed score by touch alone", async (t) => {
  const [visit, fingers] = await onPhone(t, "");
  await fingers.tap(await visit.placeOf(160, 85));
  await visit.isOn("Modes");
  await fingers.press("a");
  await visit.isOn("Play");
  await fingers.put(1, ".slide");
  await fingers.put(2, '[data-button="a"]');
  let turn = 0;
  await until("a score", async () => {
    await fingers.slide(1, turn++ % 4 < 2 ? -17 : 17);
    await visit.wait(15);
    return visit.hasScored();
  });
  await fingers.cancel();
  await fingers.press("pause up a");
  await visit.isOn("GameOver");
  await visit.comesToRest();
  await fingers.press("up right up up right down b");
  await visit.isOn("Scores");
  assert.equal((await visit.scores())[0].initials, "AB9");
});

for (const [way, screen, size, pause, leave] of [
  ["upright", PHONE, [332, 648], [35, 614], [290, 636]],
  ["on its side", PHONE_ON_ITS_SIDE, [640, 360], [25, 338], [605, 349]],
]) {
  test(`${way}: the Underside's buttons take a tap`, async (t) => {
    const [visit, fingers] = await onPhone(t, `${PRACTICE}&underside=state`, screen);
    await fingers.tap(await visit.placeOf(...pause, size));
    await visit.comesToRest();
    await fingers.tap(await visit.placeOf(...leave, size));
    await visit.isOn("Pause");
  });
}

test("a double tap, a pinch, a long press and a swipe neither zoom, scroll nor select", async (t) => {
  const [visit, fingers] = await onPhone(t, PRACTICE);
  await visit.page.evaluate(() =>
    addEventListener("contextmenu", (it) => (window.hadMenu ||= !it.defaultPrevented)),
  );
  for (const where of ["#cloth", ".slide", '[data-button="a"]']) {
    await fingers.tap(where);
    await fingers.tap(where);
    await fingers.put(1, where);
    await sleep(700);
    const { x, y } = await fingers.middleOf(where);
    await fingers.put(2, { x: x - 20, y: y - 20 });
    await fingers.slide(2, -60, -150);
    await fingers.lift(2);
    await fingers.slide(1, 0, -150);
    await fingers.lift(1);
  }
  const seen = () => [
    visualViewport.scale,
    scrollY,
    String(getSelection()),
    Boolean(window.hadMenu),
  ];
  assert.deepEqual(await visit.page.evaluate(seen), [1, 0, "", false]);
});

test("however it is turned, the cloth is in view, sharp and uncovered, and the buttons suit a thumb", async (t) => {
  const small = { ...PHONE, width: 320, height: 480, deviceScaleFactor: 2 };
  const odd = { ...PHONE, width: 915, height: 356, deviceScaleFactor: 2.625 };
  const visit = await Visit.first(t, null, { screen: PHONE });
  for (const link of ["", PRACTICE, `${PRACTICE}&players=2`, `${PRACTICE}&underside`]) {
    await visit.go(link);
    for (const screen of [
      PHONE_ON_ITS_SIDE,
      TABLET,
      small,
      odd,
      { ...small, width: 568, height: 280 },
      PHONE,
    ]) {
      await visit.page.setViewport(screen);
      await visit.isSharp();
      const cloth = await visit.box("#cloth");
      const boxes = await visit.page.$$eval("[data-button], .slide, #open-menu", (all) =>
        all.map((it) => it.getBoundingClientRect().toJSON()).filter((it) => it.width > 0),
      );
      const where = `${link} at ${screen.width} x ${screen.height}`;
      assert.ok(boxes.length >= 3, where);
      for (const { left, top, right, bottom } of [cloth, ...boxes]) {
        assert.ok(left >= 0 && top >= 0 && right <= screen.width && bottom <= screen.height, where);
      }
      for (const box of boxes) {
        const isBeside = box.left >= cloth.right || box.right <= cloth.left;
        assert.ok(isBeside || box.top >= cloth.bottom || box.bottom <= cloth.top, where);
        assert.ok(Math.min(box.width, box.height) >= 36, `${where}: ${JSON.stringify(box)}`);
      }
    }
  }
});
