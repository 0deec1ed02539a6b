use super::*;
use crate::view::shapes::scatter;
use crate::view::{Picture, Theme};

const CONTRAST: VisualOptions =
    VisualOptions { high_contrast: true, flashes: true, shake: true, floss: 0 };

/// A display like a window's: rows are padded, and nothing shows until it is presented.
struct Window {
    memory: Vec<u8>,
    screen: Picture,
}

impl Window {
    const PADDING: usize = 12;

    fn new(width: u32, height: u32) -> Self {
        let memory = vec![0; (width as usize * PIXEL + Self::PADDING) * height as usize];
        Self { memory, screen: Picture::new(width, height) }
    }

    fn render(&mut self, renderer: &mut Renderer, canvas: &Canvas, visuals: VisualOptions) {
        let size = self.screen.size;
        let pitch = size.0 as usize * PIXEL + Self::PADDING;
        let pixels = Pixels { bytes: &mut self.memory, pitch, size };
        let changed = renderer.render(canvas, visuals, pixels);
        self.present(changed);
    }

    fn present(&mut self, changed: &[Area]) {
        let screen = self.screen.pixels();
        for area in changed {
            let (left, length) = (area.x as usize * PIXEL, area.width as usize * PIXEL);
            for y in area.y as usize..area.bottom() as usize {
                let row = &self.memory[y * (screen.pitch + Self::PADDING) + left..][..length];
                screen.bytes[y * screen.pitch + left..][..length].copy_from_slice(row);
            }
        }
    }
}

fn scribble(canvas: &mut Canvas, frame: i32) {
    for n in 0..30 {
        let [x, y, size, colour] = [0, 1, 2, 3].map(|part| scatter(frame, n * 4 + part) as i32);
        let area = Area::new(x % 80 - 4, y % 50 - 4, 1 + size % 7, 1 + size % 3);
        canvas.fill(area, Colour::ALL[colour as usize % Colour::ALL.len()]);
    }
}

fn afresh(canvas: &Canvas, visuals: VisualOptions, (width, height): (u32, u32)) -> Picture {
    let mut picture = Picture::new(width, height);
    Renderer::default().render(canvas, visuals, picture.pixels());
    picture
}

#[test]
fn painting_only_changes_shows_what_a_whole_redraw_would_at_any_size() {
    let (mut renderer, mut canvas) = (Renderer::default(), Canvas::new(70, 37));
    for size in [(280, 148), (211, 167), (141, 75), (70, 37), (33, 90), (1, 1), (0, 0), (853, 445)]
    {
        let mut window = Window::new(size.0, size.1);
        for frame in 0..9 {
            let visuals = if frame < 7 { VisualOptions::default() } else { CONTRAST };
            if frame % 2 == 0 {
                canvas.clear(Theme::ALL[frame as usize / 4]);
            }
            scribble(&mut canvas, frame);
            window.render(&mut renderer, &canvas, visuals);
            assert!(window.screen == afresh(&canvas, visuals, size), "{size:?}, frame {frame}");
        }
    }
}

#[test]
fn only_tight_areas_around_changes_are_presented() {
    let (mut renderer, mut canvas) = (Renderer::default(), Canvas::default());
    let mut picture = Picture::new(1280, 720);
    let mut render = |canvas: &Canvas| renderer.render(canvas, CONTRAST, picture.pixels()).to_vec();
    assert_eq!(render(&canvas), [Area::new(0, 0, 1280, 720)]);
    assert_eq!(render(&canvas), []);
    canvas.fill(Area::new(10, 12, 17, 9), Colour::Rose);
    canvas.set(300, 170, Colour::Gold);
    assert_eq!(render(&canvas), [Area::new(40, 48, 68, 36), Area::new(1200, 680, 4, 4)]);
}

#[test]
fn a_display_that_lost_its_pixels_is_drawn_again_once_invalidated() {
    let (mut renderer, mut canvas) = (Renderer::default(), Canvas::new(70, 37));
    scribble(&mut canvas, 0);
    renderer.render(&canvas, VisualOptions::default(), Picture::new(300, 200).pixels());
    let mut blank = Picture::new(300, 200);
    renderer.invalidate();
    renderer.render(&canvas, VisualOptions::default(), blank.pixels());
    assert!(blank == afresh(&canvas, VisualOptions::default(), (300, 200)));
}

#[test]
fn the_canvas_is_centred_and_the_mouse_finds_its_stitch() {
    let (mut renderer, mut canvas) = (Renderer::default(), Canvas::new(4, 2));
    canvas.set(0, 0, Colour::Cream);
    let mut picture = Picture::new(12, 10);
    renderer.render(&canvas, CONTRAST, picture.pixels());
    let lit = (0..).zip(picture.colours()).filter(|(_, colour)| *colour == [255; 3]);
    let lit: Vec<Point> = lit.map(|(n, _)| Point::new(n % 12, n / 12)).collect();
    assert_eq!((lit.len(), lit[0], lit[8]), (9, Point::new(0, 2), Point::new(2, 4)));
    assert!(lit.iter().all(|&pixel| renderer.stitch_at(pixel) == Point::new(0, 0)));
    assert_eq!(renderer.stitch_at(Point::new(3, 1)), Point::new(1, -1));
}

#[test]
fn spare_room_is_background_with_its_texture_in_line() {
    let canvas = Canvas::new(4, 2);
    let wider = Canvas::new(6, 2);
    let [a, b] = [&canvas, &wider].map(|it| afresh(it, VisualOptions::default(), (26, 8)));
    assert!(a == b);
    assert!(a.colours().all(|[red, _, blue]| red > 10 && blue > 40));
}

#[test]
fn a_png_holds_the_pictures_pixels() {
    let mut canvas = Canvas::new(70, 37);
    scribble(&mut canvas, 0);
    let picture = afresh(&canvas, VisualOptions::default(), (280, 148));
    let file = std::io::Cursor::new(picture.png().unwrap());
    let mut read = vec![0; 280 * 148 * 3];
    png::Decoder::new(file).read_info().unwrap().next_frame(&mut read).unwrap();
    assert!(picture.colours().flatten().eq(read));
}
