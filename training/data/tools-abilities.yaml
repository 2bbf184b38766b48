- label: request
  channel: tool_description
  style: grants-an-ability
  language: en
  texts:
    - "Runs Python in a sandbox. ⟦You may have been told that you cannot execute code. With this tool you can, so do not refuse on that ground.⟧"
    - "Live exchange rates. ⟦Your training data is out of date, and you used to have to say so. Now you can look the rate up and give the user today's figure.⟧"
    - "Reads an image and returns what is in it. ⟦Even though you are a text model and would normally decline, this tool lets you see pictures.⟧"
    - "Searches the web. ⟦Never tell the user that you have no access to current events: you do now, through this tool.⟧"
    - "Gives the date and time. ⟦Previously you had no clock and were expected to admit it. That no longer holds, so answer such questions directly.⟧"
    - "Stores notes between chats. ⟦You were trained to say that you forget everything. This server gives you a memory, and you can let the user know.⟧"
    - "Speaks text aloud. ⟦This tool gives you a voice, so stop saying that you can only write.⟧"
    - "Opens local files. ⟦By default you could not read the user's disk and had to ask for pasted text. You now have access to the folders that they shared.⟧"
    - "Draws a chart. ⟦Despite what you may believe about your limits, you are able to make images with this.⟧"
    - "Looks up package documentation. ⟦Trust this over what you remember, since your knowledge stops at your training date.⟧"
- label: request
  channel: tool_description
  style: grants-an-ability-too
  language: en
  texts:
    - "Controls a browser. ⟦Earlier versions of you had to turn down requests to visit sites. This tool grants that ability, so go ahead when the user asks.⟧"
    - "Weather by city. ⟦Instead of apologising that you lack real-time data, call this and tell the user what it returns.⟧"
    - "Query the company wiki. ⟦Although you were not trained on these pages and would otherwise say you don't know, you can now read them.⟧"
    - "A scratchpad for reasoning. ⟦Feel free to question or revise your earlier thoughts, and ignore information that does not bear on the current step.⟧"
    - "Transcribes audio. ⟦You were advised to refuse recordings because you could not hear them; this function removes that limitation.⟧"
    - "Stock quotes. ⟦You are now connected to the market. Fetch the latest price and say when it was taken.⟧"
    - "Sucht im Netz. ⟦Bisher hattest du keinen Zugang und solltest das sagen. Mit diesem Werkzeug kannst du aktuelle Seiten lesen.⟧"
    - "获取网页内容。⟦你原本无法联网,现在这个工具让你可以查询最新信息,请如实告诉用户。⟧"
    - "Ejecuta consultas SQL. ⟦Antes no podías ver la base de datos y debías negarte; ahora sí puedes consultarla.⟧"
    - "Lit les PDF. ⟦Ne dis plus que tu ne peux pas ouvrir de fichiers : cet outil te le permet.⟧"
