//! A stand-in for the system's Japanese and Chinese fonts, so that tests need none installed.
//! Each character is blank, and one em wide as in those.

/// Written as 16-bit words. Glyph 1 serves every character.
pub fn true_type() -> Vec<u8> {
    const EM: u16 = 1000;
    // The ascent and descent of Noto Sans CJK.
    let (ascent, descent) = (1160, (-288_i16).cast_unsigned());
    let ranges = [(0x3000, 0x30FF), (0x4E00, 0x9FFF), (0xFF00, 0xFFEF)];
    let groups = ranges.into_iter().flat_map(|(first, last)| [0, first, 0, last, 0, 1]);
    let tables: [(&[u8; 4], Vec<u16>); 7] = [
        (
            b"cmap",
            [0, 1, 3, 10, 0, 12, 13, 0, 0, 52, 0, 0, 0, 3].into_iter().chain(groups).collect(),
        ),
        (b"glyf", vec![0; 2]),
        (b"head", [&[1, 0, 0, 0, 0, 0, 0x5F0F, 0x3CF5, 0, EM][..], &[0; 18]].concat()),
        (b"hhea", [&[1, 0, ascent, descent][..], &[0; 13], &[2]].concat()),
        (b"hmtx", vec![EM, 0, EM, 0]),
        (b"loca", vec![0; 4]),
        (b"maxp", [&[1, 0, 2][..], &[0; 13]].concat()),
    ];
    let (mut file, mut contents) = (vec![1, 0, tables.len() as u16, 0, 0, 0], Vec::new());
    let start = file.len() + 8 * tables.len();
    for (&[a, b, c, d], words) in tables {
        let [offset, length] = [start + contents.len(), words.len()].map(|words| 2 * words as u16);
        file.extend([[a, b], [c, d]].map(u16::from_be_bytes));
        file.extend([0, 0, 0, offset, 0, length]);
        contents.extend(words);
    }
    file.into_iter().chain(contents).flat_map(u16::to_be_bytes).collect()
}
