use veranda::games::circle::{Edit, Player};

use crate::family::{Browser, WORD, word};

fn titles(browser: &Browser) -> Vec<String> {
    browser.players().into_iter().map(|player| player.title).collect()
}

fn is_other(player: &Player) -> bool {
    !player.is_you
}

#[test]
fn namesakes_stay_apart_and_a_new_name_reaches_everyone() {
    let (one, other) = (Browser::of("Ann"), Browser::of("ann"));
    let old_link = other.finish(&word(2, 4));
    other.paste(&one.finish(&word(2, 3)));
    one.paste(&old_link);
    let both = titles(&one);
    assert!(
        both[0] != both[1] && both.iter().all(|it| it.contains(" #")) && both == titles(&other)
    );

    one.edit(is_other, Edit::Rename("Gran".parse().unwrap()));
    assert!(other.paste(&one.share_the_circle().0).ends_with("is now called Gran."));
    let newcomer = Browser::of("Di");
    newcomer.paste(&other.finish(&word(3, 4)));
    newcomer.paste(&old_link);
    assert_eq!(
        (titles(&other), titles(&newcomer)),
        (vec!["Ann".into(), "Gran".into()], vec!["Gran".into()])
    );
}

#[test]
fn two_devices_join_even_if_each_joins_the_other_and_the_worse_game_counts() {
    let (phone, laptop) = (Browser::of("Ann"), Browser::of("Ann"));
    let links = [
        phone.finish(&word(7, 4)),
        phone.finish(&word(8, 5)),
        laptop.finish(&word(8, 1)),
        laptop.finish(&word(6, 2)),
    ];
    for device in [&phone, &laptop] {
        device.paste(&links.join(" "));
        let other = device.players().into_iter().find(is_other).unwrap();
        device.edit(|it| it.is_you, Edit::Join(other.ids[0]));
    }
    let relative = Browser::of("Bob");
    relative.paste(&(phone.share_the_circle().0 + " " + &laptop.share_the_circle().0));
    for browser in [&phone, &laptop, &relative] {
        assert_eq!(browser.week(WORD), ["Ann 13 3/3 3.7 3 0"]);
    }
    relative.edit(is_other, Edit::Separate);
    assert_eq!(relative.week(WORD).len(), 2);
}

#[test]
fn someone_who_is_removed_stays_out_until_put_back() {
    let (ann, bob) = (Browser::of("Ann"), Browser::of("Bob"));
    ann.finish(&word(8, 3));
    ann.paste(&bob.finish(&word(7, 3)));
    ann.edit(is_other, Edit::Remove(true));
    assert!(ann.paste(&bob.finish(&word(8, 3))).starts_with("You removed Bob"));
    assert_eq!(Browser::of("Di").paste(&ann.share_the_circle().0), "Added 1 result from Ann.");
    assert_eq!(ann.week(WORD).len(), 1);
    ann.edit(is_other, Edit::Remove(false));
    assert_eq!(ann.week(WORD)[0], "Bob 10 2/2 3.0 2 0");
}
