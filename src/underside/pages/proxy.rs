//! The two proxies: the one before each alien's sprite, and the one before the sound samples.

use strum::IntoEnumIterator;

use crate::audio::AudioEngine;
use crate::content::tune::Instrument;
use crate::patterns::geometry::Point;
use crate::patterns::proxy::Service;
use crate::underside::page_canvas::{BODY, PageCanvas};
use crate::underside::{InspectedGame, RecentJournal};
use crate::view::{Area, Colour, LINE_HEIGHT, SpriteRequest, line_tops};

const TABLE: Area = Area { y: BODY.y + 14, height: 8 * LINE_HEIGHT, ..BODY };
const SPOT_X: i32 = BODY.x + 96;
const DIAGRAM: Area = Area::new(BODY.x, TABLE.bottom() + 2, BODY.width, 42);
const SAMPLES_Y: i32 = DIAGRAM.bottom() + 8;
/// The instruments are in two columns of this many.
const INSTRUMENT_ROWS: usize = 5;

pub fn draw(inspected: &InspectedGame, _: &RecentJournal, sheet: &mut PageCanvas) {
    sprites(inspected, sheet);
    samples(inspected.audio, sheet);
}

fn sprites(inspected: &InspectedGame, sheet: &mut PageCanvas) {
    let requests = inspected.view.sprite_requests(inspected.game.world());
    let passed = requests.iter().filter(|request| request.is_passed_on).count();
    let counts = format!("{passed} passed on, {} turned away", requests.len() - passed);
    sheet.heading("PlacedSprite", &counts, BODY.y);
    if requests.is_empty() {
        sheet.text(
            "No thread is in sight, so no moth's proxy is asked.",
            BODY.x,
            TABLE.y,
            Colour::Silver,
        );
    }
    let found = requests.iter().position(|it| Some(it.alien.item.id) == sheet.focus.alien);
    for (row, y) in sheet.list(TABLE, requests.len(), found) {
        let request = &requests[row];
        let (alien, at) = (&request.alien.item, request.placement.centre());
        let name = format!("{} {}", alien.species.kind.name, alien.id.0);
        sheet.text(sheet.art.fit(&name, SPOT_X - BODY.x - 4), BODY.x, y, Colour::Cream);
        sheet.text(&format!("at {}, {}", at.x, at.y), SPOT_X, y, Colour::Silver);
        let frame = format!("frame {}", request.placement.frame_number());
        sheet.text(&frame, SPOT_X + 70, y, Colour::Silver);
        let (verdict, colour) = verdict(request);
        sheet.text_to(verdict, BODY.right() - 2, y, colour);
        if row == sheet.layout.chosen {
            sheet.box_round(request.alien.rect, colour, false);
            sheet.connect_row(y, request.alien.rect, colour);
            diagram(inspected, request, sheet);
        }
    }
}

fn verdict(request: &SpriteRequest) -> (&'static str, Colour) {
    if request.is_passed_on { ("passed on", Colour::Teal) } else { ("turned away", Colour::Rose) }
}

/// The way of one request, from the caller through the proxy to the sprite.
fn diagram(inspected: &InspectedGame, request: &SpriteRequest, sheet: &mut PageCanvas) {
    let (colour, at) = (verdict(request).1, request.placement.centre());
    let (does, reached) = match request.is_passed_on {
        true => ("adds the place", Colour::Cream),
        false => ("off the picture", Colour::Silver),
    };
    sheet.canvas.fill(DIAGRAM, Colour::Ink);
    let parts = [
        (4, "DrawVisitor", "asks: draw", Colour::Cream),
        (82, "PlacedSprite", does, colour),
        (178, "ChartSprite", sheet.art.fit(&request.sprite, 60), reached),
    ];
    let y = DIAGRAM.y + 12;
    let [caller, proxy, subject] = parts.map(|(x, name, remark, colour)| {
        sheet.text(remark, DIAGRAM.x + x, y + LINE_HEIGHT, Colour::Silver);
        sheet.text(name, DIAGRAM.x + x, y, colour)
    });
    arrow(sheet, caller, proxy, Colour::Cream);
    if !request.is_passed_on {
        sheet.text("×", proxy.right() + 14, y, colour);
        return;
    }
    arrow(sheet, proxy, subject, colour);
    // A boss's body is too big for the room that there is.
    let (art, room) = (&inspected.view.art, Point::new(40, DIAGRAM.height));
    let size = art.size(&request.sprite);
    let scale = (room.x / size.x).min(room.y / size.y).min(2);
    if scale > 0 {
        let middle = Point::new(DIAGRAM.right() - 1 - room.x / 2, DIAGRAM.y + room.y / 2);
        let place = request.placement.moved(middle.x - at.x, middle.y - at.y);
        art.draw(sheet.canvas, &request.sprite, place.scale(scale));
    }
}

fn arrow(sheet: &mut PageCanvas, from: Area, to: Area, colour: Colour) {
    let tip = Point::new(to.x - 5, to.y + 3);
    for start in
        [Point::new(from.right() + 4, tip.y), tip - Point::new(2, 2), tip - Point::new(2, -2)]
    {
        sheet.canvas.line(start, tip, colour);
    }
}

/// Asks the mixer's proxy for every instrument, and draws each reply.
fn samples(audio: &AudioEngine, sheet: &mut PageCanvas) {
    let top = SAMPLES_Y + 14;
    let Some(proxy) = audio.samples() else {
        sheet.heading("BackgroundProxy", "there is none yet", SAMPLES_Y);
        let why = "It is made together with the sound mixer, and this game has no mixer yet.";
        for (line, y) in sheet.art.wrap(why, BODY.width).zip(line_tops(top)) {
            sheet.text(line, BODY.x, y, Colour::Silver);
        }
        return;
    };
    let state = if proxy.is_ready() { "is made" } else { "is not made yet" };
    sheet.heading("BackgroundProxy", &format!("its SampleBank {state}"), SAMPLES_Y);
    for (index, instrument) in Instrument::iter().enumerate() {
        let x = BODY.x + (index / INSTRUMENT_ROWS) as i32 * (BODY.width / 2 + 4);
        let y = top + (index % INSTRUMENT_ROWS) as i32 * LINE_HEIGHT;
        let notes = audio.notes_sent(instrument);
        let colour = if notes > 0 { Colour::Cream } else { Colour::Silver };
        sheet.text(instrument.into(), x, y, colour);
        sheet.text_to(&format!("×{notes}"), x + 132, y, colour);
        match proxy.ask(instrument) {
            Some(sample) => wave(sheet, &sample.frames, Area::new(x + 44, y, 50, 7)),
            None => _ = sheet.text("None", x + 44, y, Colour::Rose),
        }
    }
    let key = "Each reply, and how many notes have needed it.";
    sheet.text(key, BODY.x, top + INSTRUMENT_ROWS as i32 * LINE_HEIGHT, Colour::Silver);
}

/// How loud a sample is, from its start to its end.
fn wave(sheet: &mut PageCanvas, frames: &[i16], area: Area) {
    const LOOKED_AT: usize = 200;
    let parts = frames.chunks(frames.len().div_ceil(area.width as usize).max(1));
    for (part, x) in parts.zip(area.x..) {
        let peak = part.iter().take(LOOKED_AT).map(|it| it.unsigned_abs()).max().unwrap_or(0);
        let half =
            (i32::from(peak) * (area.height + 2) / 2 / i32::from(i16::MAX)).min(area.height / 2);
        sheet
            .canvas
            .fill(Area::new(x, area.y + area.height / 2 - half, 1, 2 * half + 1), Colour::Teal);
    }
}
