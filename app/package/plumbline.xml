<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-plumbline-scene">
    <comment>Plumbline scene</comment>
    <comment xml:lang="ja">Plumbline シーン</comment>
    <sub-class-of type="text/plain"/>
    <icon name="plumbline"/>
    <glob pattern="*.plumb"/>
  </mime-type>
  <mime-type type="text/x-plumbline-trace">
    <comment>Plumbline trace</comment>
    <comment xml:lang="ja">Plumbline トレース</comment>
    <sub-class-of type="text/plain"/>
    <icon name="plumbline"/>
    <glob pattern="*.plumbtrace"/>
    <magic>
      <match type="string" offset="0" value="plumbline trace "/>
    </magic>
  </mime-type>
</mime-info>
