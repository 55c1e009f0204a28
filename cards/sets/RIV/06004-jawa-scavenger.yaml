- name: a dear support or upgrade is sold
  p1: {play: [Jawa = 06004, Cheap = support cost 1, Tank = support cost 2, Gun = upgrade cost 3 (on Jawa)]}
  p2: {play: [Theirs = support cost 2]}
  steps:
    - p1: [activate Jawa, "yes"]
    - offers: [pick Tank, pick Gun]
    - p1: pick Tank
  expect: {p1: {resources: 1, discard: [Tank]}}

- name: a cheap card, a downgrade and a support that cannot be discarded are not for sale
  p1: {play: [Jawa Scavenger, Aldhani Outpost, Cheap = support cost 1, Hex = downgrade cost 2 (on Pawn2)]}
  steps:
    - p1: activate Jawa Scavenger
  expect: {p1: {resources: 0}, next: p2}

- name: a discard that Ammo Belt replaces gains nothing
  p1: {play: [Jawa Scavenger, Gun = upgrade weapon cost 2 (on Jawa Scavenger), Ammo Belt (on Jawa Scavenger)]}
  steps:
    - p1: [activate Jawa Scavenger, yes, yes]
  expect: {Gun: in play, Ammo Belt: in discard, p1: {resources: 0}}
