- name: only a smaller character is thrown
  p1: {play: [A = character wookiee (damage 5)], hand: [Fling = 12102], resources: 3}
  p2: {play: [Big = character (damage 5), Small = character health 9]}
  steps:
    - p1: play Fling
  expect: {Small: exhausted, Big: ready}

- name: the throw cannot be dodged by spotting a Wookiee too small for it
  p1: {play: [Big = character wookiee health 12, Small = character wookiee health 9], hand: [Fling = 12102], resources: 3}
  p2: {play: [Foe = character health 12]}
  steps:
    - p1: play Fling
  expect: {Small: exhausted, Big: ready, Foe: ready, next: p2}

- name: health from an upgrade counts on both sides
  p1: {play: [A = character wookiee, 23083 (on A)], hand: [It = 12102], resources: 3}
  p2: {play: [Tough = character, 23083 (on Tough), Plain = character]}
  steps:
    - p1: play It
  expect: {Plain: exhausted, Tough: ready, A: ready, next: p2}
