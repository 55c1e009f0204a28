- name: a removed upgrade die may cost its card
  p1: {hand: [Trap the Blade], resources: 2, play: [A = blue character]}
  p2: {play: [B = character, Axe = upgrade die 1RD 2MD 1F 1Sh 1R - (on B)], pool: [Axe 2MD, 2RD]}
  steps:
    - p1: [play Trap the Blade, yes]
  expect: {Axe: in discard, p1: {resources: 0}, p2: {pool: [2RD]}}

- name: not without a blue character
  p1: {hand: [Trap the Blade], resources: 2}
  p2: {play: [B = character, Axe = upgrade die 1RD 2MD 1F 1Sh 1R - (on B)], pool: [Axe 2MD]}
  steps:
    - p1: play Trap the Blade
  expect: {Axe: on B, p2: {pool: []}, next: p2}

- name: a support die is only removed
  p1: {hand: [Trap the Blade], resources: 2, play: [A = blue character]}
  p2: {pool: [support 2MD]}
  steps:
    - p1: play Trap the Blade
  expect: {p2: {pool: []}, next: p2}

- name: a modifier is removed, and without a resource its card stays
  p1: {play: [A = blue character], hand: [Trap = 12010], resources: 1}
  p2: {play: [B = character, Axe = upgrade die 1MD +2MD 3MD 1Sh 1F - (on B)], pool: [Axe +2MD]}
  steps:
    - p1: play Trap
  expect: {Axe: on B, p2: {pool: []}, next: p2}

- name: the card can be discarded though the removal is replaced
  source: Rules Reference, part 7, "Then" effects
  p1: {play: [A = blue character], hand: [Trap = 12010], resources: 2}
  p2: {play: [B = character spy, Pad = 14090 (on B), Axe = upgrade die 1MD 2RD 3ID 1Sh 1R - (on B)], pool: [Axe 1MD]}
  steps:
    - p1: [play Trap, yes]
  expect: {Pad: in discard, Axe: in discard, p1: {resources: 0}}
