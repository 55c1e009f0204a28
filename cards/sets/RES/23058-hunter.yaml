- name: only the first Red support draws
  p1: {play: [Hunter = 23058], hand: [Tank = red support, Jeep = red support, Cart = support]}
  steps:
    - p1: play Cart
    - p2: pass
    - p1: [play Tank, "yes"]
    - p2: pass
    - p1: play Jeep
  expect: {p1: {hand: 1}, next: p2}

- name: his die finishes a weak character
  p1: {play: [Hunter = 23058], pool: [Hunter 1F]}
  p2: {play: [B = character (damage 8 shields 2), C = character (damage 7)]}
  steps:
    - p1: use Hunter
  expect: {B: defeated, p1: {pool: []}}

- name: a player who takes him counts their own cards
  p1: {play: [Hunter = 23058, A = character], hand: [Tank = red support cost 0]}
  p2: {play: ["Lure = support; action: take control of opponent.characters unique"], hand: [Jeep = red support cost 0]}
  steps:
    - p1: [play Tank, "no"]
    - p2: use Lure
    - p1: pass
    - p2: [play Jeep, "yes"]
  expect: {p2: {hand: 1}}

- name: a card played in the set-up is not the round's first
  setup: true
  p1: {play: [Hunter = 23058, Ace = character die 9R 9R 9R 9R 9R 9R, "Rush = plot; after setup: play one of you.aside support"], aside: [Tank = red support cost 0], deck: [Jeep = red support cost 0, 9x Filler]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
    - p1: [play Jeep, "yes"]
  expect: {p1: {hand: 5}}

- name: a card played while Hunter has no abilities was still the round's first
  p1: {play: [Hunter = 23058], hand: [One = red support cost 0, Two = red support cost 0]}
  p2: {play: [Mind = 09005 (on Hunter), B = character, C = character]}
  steps:
    - p1: play One
    - p2: activate B
    - p1: use Mind
    - p2: activate C
    - p1: play Two
  expect: {next: p2}

- name: elite, he removes one die only, and shields do not save the target
  p1: {play: [Hunter = 23058 (elite)], pool: [Hunter 1RD, Hunter 2MD]}
  p2: {play: [B = character (damage 8 shields 3), C = character (damage 7)]}
  steps:
    - p1: [use Hunter, pick Hunter 1RD]
  expect: {B: defeated, p1: {pool: [Hunter 2MD]}}
