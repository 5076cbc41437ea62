use serde_json::json;

use super::{Desk, assert_fails, assert_mentions};

#[tokio::test]
async fn a_file_is_told_by_its_content_however_it_was_saved() {
    let desk = Desk::new();
    let utf16: Vec<u8> = "\u{feff}Capa\r\n2;1;MONTAÑA\r\n1;1;0".encode_utf16().flat_map(u16::to_le_bytes).collect();
    desk.put("a.txt", utf16).put("player.map", b"3,1,7;Infanter\xeda Mecanizada");

    let map = desk.warren("check a.txt --json").await.json();
    assert_eq!(map["kind"], "map");
    assert_eq!(map["cells"], json!([{"x": 1, "y": 1, "terrain": "water"}, {"x": 2, "y": 1, "terrain": "mountain"}]));
    let army = desk.warren("check player.map --json").await.json();
    assert_eq!(army, json!({"kind": "army", "troops": [{"id": 7, "kind": "mech", "x": 3, "y": 1}]}));
    let all = desk.warren("check field.map two.army orders.txt").await;
    assert_mentions(&all.stdout, &["5×2, 10 cells in 3 layers", "good army: 3 troops", "good script: 5 orders"]);
}

#[tokio::test]
async fn the_faults_of_all_files_come_together() {
    let desk = Desk::new();
    desk.put("bad.map", "3,2;gramma\n1,1;agua\n").put("huge.map", vec![b'\n'; (8 << 20) + 1]);
    let ran = desk.warren("check bad.map missing.map huge.map").await;
    assert_fails(&ran, 2, &["did you mean grama?", "bad.map:1", "3,2;gramma", "no such file", "limit of 8 MiB"]);
    assert_eq!(ran.stdout, "");
}
