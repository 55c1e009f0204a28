- name: only a smaller character is thrown
  p1: {play: [A = character wookiee (damage 5)], hand: [Fling = 12102], resources: 3}
  p2: {play: [Big = character (damage 5), Small = character health 9]}
  steps:
    - p1: play Fling
  expect: {Small: exhausted, Big: ready}
