# The terminal's labels for the TV's page.
tv_key: "Tab: im Browser zeigen"
tv_key_in_lines: Tab und Enter öffnen die Fernsehseite im Browser dieses Computers.
tv_opened: Die Fernsehseite öffnet sich im Browser. Geheimes und Eingaben bleiben in diesem Fenster.
tv_no_browser: Es ließ sich kein Browser starten. Öffnet {url} selbst.
tv_off: Die Seiten sind abgeschaltet. Startet mit --phones, um die Fernsehseite zu nutzen.
