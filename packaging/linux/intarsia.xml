<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-intarsia-project">
    <comment>Intarsia project</comment>
    <icon name="intarsia"/>
    <glob pattern="*.intarsia"/>
  </mime-type>
  <mime-type type="application/x-agency-xliff+xml">
    <comment>Bilingual file</comment>
    <sub-class-of type="application/xliff+xml"/>
    <glob pattern="*.sdlxliff"/>
    <glob pattern="*.mqxliff"/>
    <glob pattern="*.mxliff"/>
  </mime-type>
  <mime-type type="application/x-trados-package">
    <comment>Trados package</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.sdlppx"/>
  </mime-type>
</mime-info>
