<?xml version="1.0" encoding="UTF-8"?>
<lesson format="1" id="waking-on-a-sum" chapter="rules" order="60">
  <title>Waking on a sum</title>
  <summary>A sum with a dal in it lets a sleeper leap out.</summary>

  <step id="leap" kind="move" dice="13" goal="at:m4" ring="m4">
    <say>A sum wakes a sleeper too, if one of its dice is a dal. Wake a peg into the marked hole.</say>
    <hint>Add the dice together, and count backwards from the marked hole.</hint>
  </step>

  <step id="from-behind" kind="move" dice="14" goal="at:m1" ring="m1">
    <say>A sleeper further back can jump over the others. Find the one that lands in the marked hole.</say>
    <hint>Add the dice together, and count backwards from the marked hole.</hint>
  </step>

  <step id="any-throw" kind="mark" find="can=woke">
    <say>With the right throw, which pegs could get out on your first turn? Mark them all.</say>
    <hint>What is the largest sum that holds a dal?</hint>
    <done>{count} pegs: the longest leap is a dal and a four.</done>
  </step>
</lesson>
