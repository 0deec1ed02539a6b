//! Called by the one test that may start SDL.

use super::*;

pub fn many_changes_make_few_uploads_and_all_of_them_show(window: Window, events: &EventPump) {
    let textures = Textures::new();
    let mut backend = TextureBackend::new(window, &textures).unwrap();
    backend.show(events, &mut |_, _| {}).unwrap();
    let dots: Vec<Area> = (0..90).map(|it| Area::new(it * 7, it * it % 350, 2, 2)).collect();
    let Pixels { bytes, pitch, .. } = backend.picture.pixels();
    for dot in &dots {
        bytes[dot.y as usize * pitch + dot.x as usize * 4..][..4].fill(0xff);
    }
    dots.iter().for_each(|&dot| add_joining(&mut backend.changed, dot, MAX_UPLOADS));
    assert!(backend.changed.len() <= 4, "{:?}", backend.changed);
    backend.upload().unwrap();
    backend.target.copy(backend.texture.as_ref().unwrap(), None, None).unwrap();
    for dot in dots {
        assert_eq!(
            backend.target.read_pixels(rect(dot), FORMAT).unwrap()[..4],
            [0xff; 4],
            "{dot:?}"
        );
    }
}
