<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.connect_four.ConnectFour</id>
  <name>Connect Four</name>
  <summary>Line up four discs, against a friend or the computer</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Drop discs into columns and be the first to line up four. Play a friend at this computer or
      another, or one of twelve opponents from gentle to perfect, on any board up to 20 by 20.
    </p>
    <p>
      After a game, a review shows where it was decided and explains each error in plain words. There
      are also hints, short lessons and a daily puzzle.
    </p>
  </description>
  <launchable type="desktop-id">connect_four.desktop</launchable>
  <provides>
    <binary>connect_four</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
