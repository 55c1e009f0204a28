- name: activating shows him four cards of the deck he picks
  p1: {play: [Thrawn]}
  p2: {deck: [A = event, B = event, C = event, D = event, E = event]}
  steps:
    - p1: [activate Thrawn, "yes"]
    - offers: [pick p1, pick p2]
    - p1: pick p2
  expect: {p1: {sees: [A, B, C, D]}, p2: {sees: [], deck: [A, B, C, D, E]}}

- name: he need not look
  p1: {play: [Thrawn]}
  steps:
    - p1: [activate Thrawn, "no"]
  expect: {p1: {sees: []}}

- name: he pays for a revealed event, spots across the table, and leaves the rest in order
  source: Clarifications, Thrawn
  p1: {play: [Thrawn], resources: 1}
  p2:
    play: [Monk = blue character]
    deck: [Gun = upgrade cost 0, Windfall, Dear = event cost 2, Plain = event cost 0, Deep = event cost 0]
  script: |
    card windfall "Windfall"
      event
      cost 1
      play:
        spot blue character
        gain 3 resources
  steps:
    - p1: [use Thrawn, "yes"]
    - offers: [pick Windfall, pick Plain]
    - p1: pick Windfall
  expect:
    p1: {resources: 3, discard: []}
    p2: {resources: 0, discard: [Windfall], deck: [Gun, Dear, Plain, Deep]}

- name: play restrictions still bind him, and he may play nothing
  p1: {play: [Thrawn]}
  p2: {deck: ["Barred = event cost 0; needs round > 1", A = event cost 0, B = event cost 0]}
  steps:
    - p1: [use Thrawn, "yes"]
    - offers: [pick A, pick B]

- name: declining leaves the revealed cards known to both
  p1: {play: [Thrawn]}
  p2: {deck: [A = event cost 0, B = event cost 0]}
  steps:
    - p1: [use Thrawn, "no"]
  expect: {p1: {sees: [A, B]}, p2: {sees: [A, B], deck: [A, B]}}

- name: he still spots his own cards, and the event's Ambush is his
  p1: {play: [Thrawn]}
  p2: {play: [Monk = blue character], deck: ["Order = event cost 0; Ambush; play: gain count spot character resources"]}
  steps:
    - p1: [use Thrawn, "yes"]
  expect: {p1: {resources: 2}, p2: {discard: [Order]}, next: p1 extra}

- name: the borrowed spotting ends with that event
  p1: {play: [Thrawn], hand: ["Order = event cost 0; play: gain count spot character resources"]}
  p2: {play: [Monk = blue character], deck: [Plain = event cost 0; Ambush]}
  steps:
    - p1: [use Thrawn, "yes", play Order]
  expect: {p1: {resources: 1}}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 11023]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, next: p2}

- name: a borrowed event may spot the opponent's Grogu as a blue character
  p1: {play: [Thrawn], resources: 1, pool: [2RD]}
  p2: {play: [B = red character, "24077"], deck: [Force = 01149]}
  steps:
    - p1: [use Thrawn, "yes", side 1R]
  expect: {p1: {pool: [1R]}, p2: {discard: [Force]}}
